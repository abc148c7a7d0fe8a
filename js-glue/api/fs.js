// FS: JavaScript's way into the file system, which lives in libc/src/fs. docs/fs.md describes it.

import {
  chmod, chown, fchmod, fchown, fstat, ftruncate, isBlkdev, isChrdev, isDir, isFIFO, isFile, isLink,
  isSocket, lchmod, lchown, lstat, stat, truncate, utime,
} from "../files/attributes.js";
import { pathText } from "../files/calls.js";
import { createDataFile, createPath, createPreloadedFile } from "../files/creation.js";
import { createDevice, init, makedev, mkdev, registerDevice } from "../files/devices.js";
import { chdir, cwd, readdir } from "../files/directories.js";
import { ErrnoError } from "../files/errors.js";
import { createLazyFile } from "../files/lazy-files.js";
import { filesystems, mount, syncfs, unmount } from "../files/mounts.js";
import { mkdir, mkdirTree, readlink, rename, rmdir, symlink, unlink } from "../files/naming.js";
import { analyzePath, findObject, lookupPath } from "../files/nodes.js";
import { basename, dirname, isAbs, join, normalize } from "../files/paths.js";
import { close, llseek, open, read, readFile, write, writeFile } from "../files/streams.js";

export { ERRNO as ERRNO_CODES } from "../files/errno.js";
export { IDBFS } from "../files/idbfs/idbfs.js";
export { MEMFS } from "../files/mounts.js";
export { NODEFS } from "../files/nodefs.js";
export { WORKERFS } from "../files/workerfs.js";

export const PATH = { basename, dirname, isAbs, join, join2: join, normalize };

export const FS = {
  readFile, writeFile, open, close, read, write, llseek,
  mkdir, mkdirTree, rmdir, unlink, rename, symlink, readlink, readdir, cwd, chdir,
  stat, lstat, fstat, chmod, lchmod, fchmod, chown, lchown, fchown, truncate, ftruncate, utime,
  isFile, isDir, isLink, isChrdev, isBlkdev, isFIFO, isSocket,
  lookupPath, analyzePath, findObject, getPath: pathText,
  createPath, createDataFile, createPreloadedFile, createLazyFile,
  init, makedev, registerDevice, mkdev, createDevice,
  mount, unmount, syncfs, filesystems, ErrnoError,
};

export {
  createDataFile as FS_createDataFile,
  createDevice as FS_createDevice,
  createLazyFile as FS_createLazyFile,
  createPath as FS_createPath,
  createPreloadedFile as FS_createPreloadedFile,
  readFile as FS_readFile,
  unlink as FS_unlink,
};
