// The program's name, arguments and environment.

import { fs, sharesHostFiles } from "./environment.js";
import { wasm } from "./instance.js";
import { reserve, reserveStringArray } from "./memory.js";

/**
 * Additions to the environment; undefined removes a default.
 * @type {Record<string, string | undefined>}
 */
export const ENV = {};

export const programName = () =>
  Module.thisProgram ?? ((FOR_NODE && fs && process.argv[1]) || "./this.program");

/** The host's own variables are hidden, or shared, along with its files. */
export const reserveEnvironment = (makeRoom = reserve) =>
  reserveStringArray(
    Object.entries({
      ...((NODERAWFS || HOST_FILES_ON_REQUEST) && sharesHostFiles()
        ? process.env
        : {
            USER: "web_user",
            LOGNAME: "web_user",
            PATH: "/",
            PWD: "/",
            HOME: "/home/web_user",
            LANG: "C.UTF-8",
            _: programName(),
          }),
      ...(SHARES_ENV && ENV),
    })
      .filter(([, value]) => value !== undefined)
      .map((entry) => entry.join("=")),
    makeRoom,
  );

/**
 * Calls `main`, building only the parameters that it declares.
 * @param {string[]} [args]
 * @param {typeof reserve} [makeRoom]
 * @returns {any} its status, or a promise of it once it waits
 */
export const invokeMain = (args, makeRoom) => {
  const argv = [
    programName(),
    ...(args ?? Module.arguments ?? (FOR_NODE && fs ? process.argv.slice(2) : [])),
  ];
  const envp = MAIN_TAKES_ENVIRONMENT && reserveEnvironment(makeRoom);
  const main = PROXY_TO_PTHREAD ? wasm.__kiln_thread_main : wasm[MAIN];
  const status = main(
    argv.length,
    MAIN_TAKES_ARGUMENTS && reserveStringArray(argv, makeRoom),
    envp,
  );
  return CAN_SUSPEND ? status : status | 0;
};
