// Mounting, and the kinds of file system that can be mounted.

import { wasm } from "../runtime/instance.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapData } from "../runtime/views.js";
import { callOnPath, receivePath, withStack } from "./calls.js";
import { ERRNO } from "./errno.js";
import { ErrnoError, check } from "./errors.js";
import { FSNode, realPath } from "./nodes.js";

/**
 * @typedef {object} Attachment what a kind of file system does for one mount
 * @property {(populate: boolean) => Promise<void>} [sync]
 * @property {() => void} [detach] is called just before the mount goes
 *
 * @typedef {object} FileSystem
 * @property {(path: number, result: number, options: any) => number} [cover] makes the mount in C,
 *   where that is not to be an empty directory
 * @property {(mount: Mount, options: any) => Attachment} [attach]
 *
 * @typedef {object} Mount
 * @property {number} node the address of C's node; 0 once unmounted
 * @property {string} mountpoint where it was mounted; an ancestor may have been renamed since
 * @property {Attachment} [attachment]
 */

/** @type {FileSystem} just an empty directory in memory */
export const MEMFS = {};

/** @type {Record<string, FileSystem>} the kinds that this program links */
export const filesystems = { MEMFS };

/** @type {Mount[]} */
const mounts = [];

/**
 * Mark the call as pure, so that a kind which nobody names is left out.
 * @param {string} name
 * @param {FileSystem} type
 */
export const defineFileSystem = (name, type) => (filesystems[name] = type);

/** @param {Mount} mount */
export const pathOfMount = ({ node, mountpoint }) =>
  receivePath((buffer) =>
    check(node ? wasm.__kiln_fs_mount_path(node, buffer) : -ERRNO.ENODEV, mountpoint),
  );

/**
 * The mounts at a path or below it, the innermost first.
 * @param {string} path
 */
export const mountsWithin = (path) =>
  mounts
    .map((mount) => ({ mount, path: pathOfMount(mount) }))
    .filter((found) => `${found.path}/`.startsWith(`${path}/`))
    .sort((a, b) => b.path.length - a.path.length);

/** @param {Mount} mount */
const remove = (mount) => {
  mount.attachment?.detach?.();
  wasm.__kiln_fs_unmount(mount.node);
  mount.node = 0;
  mounts.splice(mounts.indexOf(mount), 1);
};

/**
 * @param {FileSystem} type
 * @param {object | null} options
 * @param {import("./calls.js").PathLike} path
 */
export const mount = (type, options, path) => {
  if (!Object.values(filesystems).includes(type)) {
    throw TypeError("FS.mount takes MEMFS, NODEFS (-lnodefs.js), IDBFS (-lidbfs.js) or WORKERFS");
  }
  const mountpoint = realPath(path);
  if (mountsWithin(mountpoint).length) throw new ErrnoError(ERRNO.EBUSY, mountpoint);
  const node = withStack(() => {
    const result = stackAlloc(4);
    callOnPath(mountpoint, (name) =>
      type.cover ? type.cover(name, result, options ?? {}) : wasm.__kiln_fs_mount(name, result),
    );
    return heapData().getUint32(result, true);
  });

  /** @type {Mount} */
  const made = { node, mountpoint };
  mounts.push(made);
  try {
    made.attachment = type.attach?.(made, options ?? {});
  } catch (error) {
    remove(made);
    throw error;
  }
  return new FSNode(mountpoint);
};

/** @param {import("./calls.js").PathLike} path */
export const unmount = (path) => {
  const mountpoint = realPath(path);
  const found = mountsWithin(mountpoint);
  if (found.at(-1)?.path != mountpoint) throw new ErrnoError(ERRNO.EINVAL, mountpoint);
  for (const { mount } of found) remove(mount);
};

/** @typedef {(error: unknown) => void} SyncCallback */

/**
 * Loads or saves every mount that persists. Without a callback, the promise tells the outcome.
 * @param {boolean | SyncCallback} [populate] true to load; may be left out
 * @param {SyncCallback} [callback]
 * @returns {Promise<void>}
 */
export const syncfs = async (populate, callback) => {
  if (typeof populate == "function") return syncfs(false, populate);
  const outcomes = await Promise.allSettled(
    mounts.map((mount) => mount.attachment?.sync?.(!!populate)),
  );
  const failure = outcomes.find((outcome) => outcome.status == "rejected");
  if (callback) callback(failure?.reason ?? null);
  else if (failure) throw failure.reason;
};
