// Looking files up. The real nodes are C's; these describe the file that a path leads to.

import { wasm } from "../runtime/instance.js";
import { isChrdev, isDir, isFile, lstat } from "./attributes.js";
import { callOnPath, pathText, receivePath } from "./calls.js";
import { childrenOf } from "./directories.js";
import { ErrnoError } from "./errors.js";
import { basename, dirname, join } from "./paths.js";
import { readFile } from "./streams.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

/**
 * The absolute path, without links, "." or "..".
 * @param {PathLike} path
 */
export const realPath = (path) =>
  receivePath((buffer) => callOnPath(path, (name) => wasm.__kiln_fs_real_path(name, buffer)));

export class FSNode {
  /** @param {string} path absolute */
  constructor(path) {
    this.path = path;
    this.name = basename(path);
  }

  get id() {
    return lstat(this).ino;
  }

  get mode() {
    return lstat(this).mode;
  }

  get usedBytes() {
    return lstat(this).size;
  }

  get isFolder() {
    return isDir(this.mode);
  }

  get isDevice() {
    return isChrdev(this.mode);
  }

  /** @returns {FSNode} */
  get parent() {
    return new FSNode(dirname(this.path));
  }

  /** @returns {unknown} a copy of a file's bytes, or a directory's nodes by name */
  get contents() {
    if (!this.isFolder) return isFile(this.mode) ? readFile(this) : undefined;
    return Object.fromEntries(
      childrenOf(this).map((name) => [name, new FSNode(join(this.path, name))]),
    );
  }
}

/**
 * The node of a path that is known to exist, without following a link at its end.
 * @param {PathLike} path
 */
export const nodeAt = (path) => {
  const text = pathText(path);
  return new FSNode(join(realPath(dirname(text)), basename(text)));
};

/**
 * @param {PathLike} path
 * @param {{parent?: boolean, follow?: boolean}} options
 */
export const lookupPath = (path, { parent, follow } = {}) => {
  if (parent) path = dirname(pathText(path));
  lstat(path);
  const node = follow || parent ? new FSNode(realPath(path)) : nodeAt(path);
  return { path: node.path, node };
};

/**
 * @param {PathLike} path
 * @param {{parent?: boolean, follow?: boolean}} options
 * @returns {{path: string | null, node: FSNode | null, errno?: number}}
 */
const tryLookup = (path, options) => {
  try {
    return lookupPath(path, options);
  } catch (error) {
    if (!(error instanceof ErrnoError)) throw error;
    return { path: null, node: null, errno: error.errno };
  }
};

/** @type {(path: PathLike, dontFollow?: boolean) => FSNode | null} */
export const findObject = (path, dontFollow) => tryLookup(path, { follow: !dontFollow }).node;

/**
 * @param {PathLike} path
 * @param {boolean} [dontFollow]
 */
export const analyzePath = (path, dontFollow) => {
  const found = tryLookup(path, { follow: !dontFollow });
  const parent = tryLookup(found.path ?? path, { parent: true });
  return {
    isRoot: found.path == "/",
    exists: !!found.node,
    error: found.errno ?? 0,
    name: parent.node && basename(found.path ?? pathText(path)),
    path: found.path,
    object: found.node,
    parentExists: !!parent.node,
    parentPath: parent.path,
    parentObject: parent.node,
  };
};
