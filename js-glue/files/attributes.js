// What a file says about itself.

import { wasm } from "../runtime/instance.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapData } from "../runtime/views.js";
import {
  AT_EMPTY_PATH,
  AT_FDCWD,
  AT_SYMLINK_NOFOLLOW,
  callOnPath,
  pathOnStack,
  pathText,
  withStack,
} from "./calls.js";
import { check } from "./errors.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

export const S_IFMT = 0o170000;
export const S_IFCHR = 0o20000;
export const S_IFDIR = 0o40000;
export const S_IFREG = 0o100000;

/** @param {number} type */
const modeTest = (type) => (/** @type {number} */ mode) => (mode & S_IFMT) == type;

export const isFIFO = /* @__PURE__ */ modeTest(0o10000);
export const isChrdev = /* @__PURE__ */ modeTest(S_IFCHR);
export const isDir = /* @__PURE__ */ modeTest(S_IFDIR);
export const isBlkdev = /* @__PURE__ */ modeTest(0o60000);
export const isFile = /* @__PURE__ */ modeTest(S_IFREG);
export const isLink = /* @__PURE__ */ modeTest(0o120000);
export const isSocket = /* @__PURE__ */ modeTest(0o140000);

/** In the order of libc/src/fs/facade.c. */
const FIELDS = "dev ino mode nlink uid gid rdev size blksize blocks atime mtime ctime";

/**
 * @typedef {Record<"dev" | "ino" | "mode" | "nlink" | "uid" | "gid" | "rdev" | "size" | "blksize"
 *   | "blocks", number> & Record<"atime" | "mtime" | "ctime", Date>} Status
 */

/** @param {boolean} [dontFollow] */
const linkFlags = (dontFollow) => (dontFollow ? AT_SYMLINK_NOFOLLOW : 0);

/**
 * @param {number} fd
 * @param {string} [path] counts in place of the descriptor
 * @param {boolean} [dontFollow]
 */
const statusOf = (fd, path, dontFollow) =>
  withStack(() => {
    const names = FIELDS.split(" ");
    const fields = stackAlloc(8 * names.length);
    const address = path === undefined ? 0 : pathOnStack(path);
    check(wasm.__kiln_fs_stat(fd, address, linkFlags(dontFollow), fields), path);
    const entries = names.map((name, index) => {
      const value = heapData().getFloat64(fields + 8 * index, true);
      return [name, name.endsWith("time") ? new Date(value) : value];
    });
    return /** @type {Status} */ (Object.fromEntries(entries));
  });

/** @type {(path: PathLike, dontFollow?: boolean) => Status} */
export const stat = (path, dontFollow) => statusOf(-1, pathText(path), dontFollow);

/** @param {PathLike} path */
export const lstat = (path) => stat(path, true);

/** @param {number} fd */
export const fstat = (fd) => statusOf(fd);

/** @type {(path: PathLike, mode: number, dontFollow?: boolean) => void} */
export const chmod = (path, mode, dontFollow) => {
  callOnPath(path, (name) => wasm.__sys_fchmodat(AT_FDCWD, name, mode, linkFlags(dontFollow)));
};

/** @type {(path: PathLike, mode: number) => void} */
export const lchmod = (path, mode) => chmod(path, mode, true);

/** @type {(fd: number, mode: number) => void} */
export const fchmod = (fd, mode) => {
  callOnPath("", (name) => wasm.__sys_fchmodat(fd, name, mode, AT_EMPTY_PATH));
};

/** @type {(path: PathLike, user: number, group: number, dontFollow?: boolean) => void} */
export const chown = (path, user, group, dontFollow) => {
  callOnPath(path, (name) =>
    wasm.__sys_fchownat(AT_FDCWD, name, user, group, linkFlags(dontFollow)),
  );
};

/** @type {(path: PathLike, user: number, group: number) => void} */
export const lchown = (path, user, group) => chown(path, user, group, true);

/** @type {(fd: number, user: number, group: number) => void} */
export const fchown = (fd, user, group) => {
  callOnPath("", (name) => wasm.__sys_fchownat(fd, name, user, group, AT_EMPTY_PATH));
};

/** @type {(path: PathLike, size: number) => void} */
export const truncate = (path, size) => {
  callOnPath(path, (name) => wasm.__sys_truncate(name, BigInt(size)));
};

/** @type {(fd: number, size: number) => void} */
export const ftruncate = (fd, size) => {
  withStack(() => check(wasm.__sys_ftruncate(fd, BigInt(size))));
};

/**
 * @param {PathLike} path
 * @param {number | Date} accessed in milliseconds
 * @param {number | Date} modified
 * @param {boolean} [dontFollow]
 */
export const utime = (path, accessed, modified, dontFollow) => {
  callOnPath(path, (name) =>
    wasm.__kiln_fs_set_times(name, linkFlags(dontFollow), +accessed, +modified),
  );
};
