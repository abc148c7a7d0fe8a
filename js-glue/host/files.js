// The host's files in Node, for NODERAWFS and NODEFS. libc/src/fs/host_imports.h describes each
// function. Where one takes both a descriptor and a path, the descriptor counts unless it is -1.

import { copyOut } from "../files/c-strings.js";
import { attempt, pathAt } from "../files/node-calls.js";
import { fs } from "../runtime/environment.js";
import { bytesAt } from "../runtime/memory.js";

/** Our values of the flags of `open`; the host's differ from system to system. */
const OPEN_FLAGS = {
  O_WRONLY: 0o1,
  O_RDWR: 0o2,
  O_CREAT: 0o100,
  O_EXCL: 0o200,
  O_NOCTTY: 0o400,
  O_TRUNC: 0o1000,
  O_APPEND: 0o2000,
  O_NONBLOCK: 0o4000,
  O_DSYNC: 0o10000,
  O_DIRECTORY: 0o200000,
  O_NOFOLLOW: 0o400000,
  O_SYNC: 0o4000000,
};

/**
 * The names in each directory that is being read, by descriptor.
 * @type {Buffer[][]}
 */
const listings = [];

/**
 * @param {number} address
 * @param {bigint[]} fields
 */
const storeFields = (address, fields) =>
  bytesAt(address, 8 * fields.length).set(new Uint8Array(BigInt64Array.from(fields).buffer));

/** @type {(path: number, flags: number, mode: number) => number} */
export const __host_file_open = (path, flags, mode) => {
  let hostFlags = 0;
  for (const [name, flag] of Object.entries(OPEN_FLAGS)) {
    if (flags & flag) hostFlags |= fs.constants[/** @type {keyof typeof OPEN_FLAGS} */ (name)];
  }
  return attempt(() => fs.openSync(pathAt(path), hostFlags, mode));
};

/** @type {(fd: number) => number} */
export const __host_file_close = (fd) => {
  delete listings[fd];
  return attempt(() => fs.closeSync(fd));
};

/** @type {(fd: number, buffer: number, size: number, offset: number) => number} */
export const __host_file_read = (fd, buffer, size, offset) =>
  attempt(() => fs.readSync(fd, bytesAt(buffer, size), 0, size, offset));

/** @type {(fd: number, buffer: number, size: number, offset: number) => number} */
export const __host_file_write = (fd, buffer, size, offset) =>
  attempt(() => fs.writeSync(fd, bytesAt(buffer, size), 0, size, offset < 0 ? null : offset));

/** @type {(fd: number, size: number) => number} */
export const __host_file_resize = (fd, size) => attempt(() => fs.ftruncateSync(fd, size));

/** @type {(fd: number) => number} */
export const __host_file_sync = (fd) => attempt(() => fs.fsyncSync(fd));

/** @type {(fd: number, path: number, follow: number, status: number) => number} */
export const __host_file_stat = (fd, path, follow, status) =>
  attempt(() => {
    const exact = /** @type {const} */ ({ bigint: true });
    const { dev, ino, mode, nlink, uid, gid, rdev, size, blksize, blocks, ...times } =
      fd < 0 ? (follow ? fs.statSync : fs.lstatSync)(pathAt(path), exact) : fs.fstatSync(fd, exact);
    storeFields(status, [
      ...[dev, ino, mode, nlink, uid, gid, rdev, size, blksize, blocks],
      ...[times.atimeNs, times.mtimeNs, times.ctimeNs],
    ]);
  });

/** @type {(path: number, capacity: number) => number} */
export const __host_file_measure = (path, capacity) =>
  attempt(() => {
    const { bsize, blocks, bfree, bavail, files, ffree } = fs.statfsSync(pathAt(path), {
      bigint: true,
    });
    storeFields(capacity, [bsize, blocks, bfree, bavail, files, ffree]);
  });

/** @type {(fd: number, path: number, index: number, name: number, size: number) => number} */
export const __host_file_list = (fd, path, index, name, size) =>
  attempt(() => {
    if (!index || !listings[fd]) {
      const names = fs.readdirSync(pathAt(path), "buffer");
      listings[fd] = [Buffer.from("."), Buffer.from(".."), ...names];
    }
    return index < listings[fd].length ? copyOut(listings[fd][index], name, size) : 0;
  });

/** @type {(path: number, wanted: number) => number} */
export const __host_file_access = (path, wanted) =>
  attempt(() => fs.accessSync(pathAt(path), wanted));

/** @type {(path: number, mode: number) => number} */
export const __host_file_mkdir = (path, mode) => attempt(() => fs.mkdirSync(pathAt(path), mode));

/** @type {(target: number, path: number) => number} */
export const __host_file_symlink = (target, path) =>
  attempt(() => fs.symlinkSync(pathAt(target), pathAt(path)));

/** @type {(path: number, buffer: number, size: number) => number} */
export const __host_file_readlink = (path, buffer, size) =>
  attempt(() => copyOut(fs.readlinkSync(pathAt(path), "buffer"), buffer, size));

/** @type {(path: number, buffer: number, size: number) => number} */
export const __host_file_realpath = (path, buffer, size) =>
  attempt(() => copyOut(fs.realpathSync.native(pathAt(path), "buffer"), buffer, size));

/** @type {(oldPath: number, path: number, follow: number) => number} */
export const __host_file_link = (oldPath, path, follow) =>
  attempt(() =>
    fs.linkSync(
      follow ? fs.realpathSync.native(pathAt(oldPath), "buffer") : pathAt(oldPath),
      pathAt(path),
    ),
  );

/** @type {(path: number, isDirectory: number) => number} */
export const __host_file_unlink = (path, isDirectory) =>
  attempt(() => (isDirectory ? fs.rmdirSync : fs.unlinkSync)(pathAt(path)));

/** @type {(oldPath: number, path: number) => number} */
export const __host_file_rename = (oldPath, path) =>
  attempt(() => fs.renameSync(pathAt(oldPath), pathAt(path)));

/** @type {(fd: number, path: number, mode: number) => number} */
export const __host_file_chmod = (fd, path, mode) =>
  attempt(() => (fd < 0 ? fs.chmodSync(pathAt(path), mode) : fs.fchmodSync(fd, mode)));

/** @type {(fd: number, path: number, follow: number, user: number, group: number) => number} */
export const __host_file_chown = (fd, path, follow, user, group) =>
  attempt(() =>
    fd < 0
      ? (follow ? fs.chownSync : fs.lchownSync)(pathAt(path), user, group)
      : fs.fchownSync(fd, user, group),
  );

/** @type {(fd: number, path: number, follow: number, accessed: number, modified: number) => number} */
export const __host_file_set_times = (fd, path, follow, accessed, modified) =>
  attempt(() =>
    // As text, because Node takes a negative number to mean "now".
    fd < 0
      ? (follow ? fs.utimesSync : fs.lutimesSync)(pathAt(path), `${accessed}`, `${modified}`)
      : fs.futimesSync(fd, `${accessed}`, `${modified}`),
  );
