// The older calls that make a file from a parent, a name and two permissions.

import { readPlace } from "../runtime/files.js";
import { printLine } from "../runtime/lines.js";
import { addRunDependency, removeRunDependency } from "../runtime/run-dependencies.js";
import { pathText } from "./calls.js";
import { mkdirTree } from "./naming.js";
import { nodeAt } from "./nodes.js";
import { join } from "./paths.js";
import { CREATE_NEW, writeFile } from "./streams.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

/** @type {(parent: PathLike | null, name?: string | null) => string} */
export const pathOfChild = (parent, name) =>
  parent && name ? join(pathText(parent), name) : pathText(parent || (name ?? ""));

/** @type {(canRead: unknown, canWrite: unknown) => number} */
export const modeFor = (canRead, canWrite) => (canRead ? 0o555 : 0) | (canWrite ? 0o222 : 0);

/** @type {(parent: PathLike, path: string) => string} */
export const createPath = (parent, path) => {
  const whole = pathOfChild(parent, path);
  mkdirTree(whole);
  return whole;
};

/**
 * @param {PathLike} parent
 * @param {string | null} name
 * @param {import("./streams.js").Contents | null} data a string holds a byte in each character
 * @param {boolean} [canRead]
 * @param {boolean} [canWrite]
 */
export const createDataFile = (parent, name, data, canRead, canWrite) => {
  const path = pathOfChild(parent, name);
  if (typeof data == "string") data = Uint8Array.from(data, (byte) => byte.charCodeAt(0));
  writeFile(path, data ?? "", { flags: CREATE_NEW, mode: modeFor(canRead, canWrite) });
  return nodeAt(path);
};

/**
 * Holds start-up until the file has arrived.
 * @param {PathLike} parent
 * @param {string | null} name
 * @param {string | Uint8Array} source a URL, or the bytes themselves
 * @param {boolean} [canRead]
 * @param {boolean} [canWrite]
 * @param {() => void} [onload]
 * @param {(error: unknown) => void} [onerror]
 */
export const createPreloadedFile = async (
  parent,
  name,
  source,
  canRead,
  canWrite,
  onload,
  onerror = (error) => printLine(2, `${error}`),
) => {
  addRunDependency();
  try {
    const data = typeof source == "string" ? await readPlace(source) : source;
    createDataFile(parent, name, data, canRead, canWrite);
    onload?.();
  } catch (error) {
    onerror(error);
  } finally {
    removeRunDependency();
  }
};
