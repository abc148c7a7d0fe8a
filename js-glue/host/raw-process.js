// What a NODERAWFS program shares with Node's process.

import { attempt, pathAt } from "../files/node-calls.js";
import { sharesHostFiles } from "../runtime/environment.js";

export const __host_process_shares_files = () => (sharesHostFiles() ? 1 : NODERAWFS ? -1 : 0);

/** @param {number} path */
export const __host_process_chdir = (path) => attempt(() => process.chdir(`${pathAt(path)}`));

/** @param {number} mask */
export const __host_process_umask = (mask) => process.umask(mask);

/** @param {number} which an `enum process_id` */
export const __host_process_id = (which) =>
  sharesHostFiles() ? [process.pid, process.ppid, process.getuid?.(), process.getgid?.()][which] : -1;
