// Adding, removing and moving names.

import { wasm } from "../runtime/instance.js";
import {
  AT_FDCWD,
  AT_REMOVEDIR,
  PATH_MAX,
  callOnPath,
  pathOnStack,
  pathText,
  receivePath,
} from "./calls.js";
import { findObject, nodeAt } from "./nodes.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

/** @param {PathLike} path */
export const mkdir = (path, mode = 0o777) => {
  callOnPath(path, (name) => wasm.__sys_mkdirat(AT_FDCWD, name, mode));
  return nodeAt(path);
};

/** @type {(path: PathLike, mode?: number) => void} */
export const mkdirTree = (path, mode) => {
  let prefix = "";
  for (const name of pathText(path).split("/")) {
    prefix += name;
    if (name && !findObject(prefix)?.isFolder) mkdir(prefix, mode);
    prefix += "/";
  }
};

/** @param {PathLike} path */
export const rmdir = (path) => {
  callOnPath(path, (name) => wasm.__sys_unlinkat(AT_FDCWD, name, AT_REMOVEDIR));
};

/** @param {PathLike} path */
export const unlink = (path) => {
  callOnPath(path, (name) => wasm.__sys_unlinkat(AT_FDCWD, name, 0));
};

/** @type {(oldPath: PathLike, path: PathLike) => void} */
export const rename = (oldPath, path) => {
  callOnPath(oldPath, (name) => wasm.__sys_renameat(AT_FDCWD, name, AT_FDCWD, pathOnStack(path)));
};

/**
 * @param {string} target
 * @param {PathLike} path
 */
export const symlink = (target, path) => {
  callOnPath(path, (name) => wasm.__sys_symlinkat(pathOnStack(target), AT_FDCWD, name));
  return nodeAt(path);
};

/** @param {PathLike} path */
export const readlink = (path) =>
  receivePath((buffer) =>
    callOnPath(path, (name) => wasm.__sys_readlinkat(AT_FDCWD, name, buffer, PATH_MAX - 1)),
  );
