// Makes system calls from JavaScript. Their arguments live on the wasm's stack. They still work
// after the program has exited, so that its output can be read.

import { wasm } from "../runtime/instance.js";
import { stackAlloc, stackRestore, stackSave } from "../runtime/stack.js";
import { heapBytes } from "../runtime/views.js";
import { cStringAt } from "./c-strings.js";
import { ERRNO } from "./errno.js";
import { ErrnoError, check } from "./errors.js";
import { decodeName, encodeName } from "./names.js";

export const AT_FDCWD = -100;
export const AT_SYMLINK_NOFOLLOW = 0x100;
export const AT_REMOVEDIR = 0x200;
export const AT_EMPTY_PATH = 0x1000;
export const PATH_MAX = 4096;

/** @typedef {string | {path: string}} PathLike a path, or a node that FS gave */

/** @param {PathLike} path */
export const pathText = (path) => {
  const text = typeof path == "string" ? path : path?.path;
  if (typeof text != "string") throw TypeError(`FS needs a path, not ${path}`);
  return text;
};

/**
 * Runs `body`, and then gives back what it took of the stack.
 * @template T
 * @param {() => T} body
 */
export const withStack = (body) => {
  if (!wasm) throw Error("FS was used before the program loaded; wait for preRun");
  const stackPointer = stackSave();
  try {
    return body();
  } finally {
    stackRestore(stackPointer);
  }
};

/** @param {PathLike} path */
export const pathOnStack = (path) => {
  const text = pathText(path);
  if (text.length >= PATH_MAX) throw new ErrnoError(ERRNO.ENAMETOOLONG);
  if (text.includes("\0")) throw new ErrnoError(ERRNO.EINVAL, text);
  const bytes = encodeName(text + "\0");
  const address = stackAlloc(bytes.length);
  heapBytes().set(bytes, address);
  return address;
};

/**
 * @param {PathLike} path
 * @param {(address: number) => number} call gives a result or -errno
 */
export const callOnPath = (path, call) =>
  withStack(() => check(call(pathOnStack(path)), pathText(path)));

/**
 * @param {(buffer: number) => void} fill writes a path into PATH_MAX bytes of zeros
 */
export const receivePath = (fill) =>
  withStack(() => {
    const buffer = stackAlloc(PATH_MAX);
    heapBytes().fill(0, buffer, buffer + PATH_MAX);
    fill(buffer);
    // Name by name, so that each reads the same as in a listing.
    return decodeName(cStringAt(buffer)).split("/").map(recodeName).join("/");
  });

/** @param {string} name */
const recodeName = (name) => decodeName(Uint8Array.from(encodeName(name)));
