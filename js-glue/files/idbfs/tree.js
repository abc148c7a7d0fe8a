// The memory side of IDBFS. Paths here are relative to the mount, and start with a slash.

import { wasm } from "../../runtime/instance.js";
import { stackAlloc } from "../../runtime/stack.js";
import { heapData } from "../../runtime/views.js";
import { S_IFDIR, S_IFMT, chmod, isDir, isFile, isLink, lstat, utime } from "../attributes.js";
import { callOnPath, withStack } from "../calls.js";
import { childrenOf } from "../directories.js";
import { mountsWithin } from "../mounts.js";
import { mkdir, readlink, rmdir, symlink, unlink } from "../naming.js";
import { readFile, writeFile } from "../streams.js";

/**
 * @typedef {import("./database.js").StoredFile} StoredFile
 * @typedef {Map<string, {mode: number, mtime: Date, revision: number}>} Listing
 */

/**
 * A file that the program has made unreadable or read-only is still saved and restored.
 * @template T
 * @param {() => T} body
 */
export const ignoringPermissions = (body) => {
  wasm.__kiln_fs_ignore_permissions(true);
  try {
    return body();
  } finally {
    wasm.__kiln_fs_ignore_permissions(false);
  }
};

/** @param {string} path */
const revisionOf = (path) =>
  withStack(() => {
    const result = stackAlloc(4);
    callOnPath(path, (name) => wasm.__kiln_fs_revision(name, result));
    return heapData().getUint32(result, true);
  });

/** @param {number} mode */
export const isStorable = (mode) => isDir(mode) || isFile(mode) || isLink(mode);

/**
 * Lists a tree, each directory before what it holds, without the mounts within it.
 * @param {string} root
 */
export const scan = (root) => {
  const otherMounts = mountsWithin(root).map(({ path }) => path);
  /** @type {Listing} */
  const listing = new Map();
  const directories = [""];
  for (const directory of directories) {
    for (const name of childrenOf(root + directory)) {
      const path = `${directory}/${name}`;
      if (otherMounts.includes(root + path)) continue;
      const { mode, mtime } = lstat(root + path);
      listing.set(path, { mode, mtime, revision: revisionOf(root + path) });
      if (isDir(mode)) directories.push(path);
    }
  }
  return listing;
};

/**
 * @param {string} path absolute
 * @param {{mode: number, mtime: Date}} status
 * @returns {StoredFile}
 */
export const capture = (path, { mode, mtime }) => ({
  timestamp: mtime,
  mode,
  ...(isFile(mode) && { contents: /** @type {Uint8Array} */ (readFile(path)) }),
  ...(isLink(mode) && { link: readlink(path) }),
});

/**
 * One tab may have removed a directory in which another has saved a file.
 * @param {Map<string, StoredFile>} stored
 */
const withAllParents = (stored) => {
  /** @type {typeof stored} */
  const files = new Map();
  /** @type {(path: string, timestamp: Date) => boolean} */
  const provideParent = (path, timestamp) => {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent && !files.has(parent) && provideParent(parent, timestamp)) {
      files.set(parent, { timestamp, mode: S_IFDIR | 0o755 });
    }
    return !parent || isDir(files.get(parent)?.mode ?? 0);
  };
  for (const [path, file] of stored) if (provideParent(path, file.timestamp)) files.set(path, file);
  return files;
};

/**
 * Makes a tree hold just these files. Those that are open stay the same files.
 * @param {string} root
 * @param {Map<string, StoredFile>} stored
 */
export const restore = (root, stored) => {
  const files = withAllParents(stored);
  const present = scan(root);
  for (const [path, { mode }] of [...present].reverse()) {
    const isSameType = ((files.get(path)?.mode ?? 0) & S_IFMT) == (mode & S_IFMT);
    if (isSameType && !isLink(mode)) continue;
    (isDir(mode) ? rmdir : unlink)(root + path);
    present.delete(path);
  }
  for (const [path, { mode, contents = "", link = "" }] of files) {
    if (isFile(mode)) writeFile(root + path, contents);
    else if (isLink(mode)) symlink(link, root + path);
    else if (!present.has(path)) mkdir(root + path);
  }
  // Last, as adding a file changes its directory's time.
  for (const [path, { mode, timestamp }] of files) {
    if (!isLink(mode)) chmod(root + path, mode);
    utime(root + path, timestamp, timestamp, true);
  }
};
