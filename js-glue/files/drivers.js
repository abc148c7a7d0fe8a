// The JavaScript behind the nodes of libc/src/fs/driven.c.

import { wasm } from "../runtime/instance.js";
import { S_IFREG } from "./attributes.js";
import { callOnPath } from "./calls.js";
import { nodeAt } from "./nodes.js";

/**
 * @typedef {{flags?: number, position?: number}} DriverStream one opening; drivers may add to it
 * @typedef {(stream: DriverStream, buffer: Int8Array, offset: number, length: number,
 *   position: number) => number} DriverTransfer
 *
 * @typedef {object} Driver
 * @property {(stream: DriverStream) => void} [open]
 * @property {(stream: DriverStream) => void} [close]
 * @property {DriverTransfer} [read]
 * @property {DriverTransfer} [write]
 * @property {() => number} [fileSize] only for a regular file
 */

/** @type {Map<number, Driver>} by device number; those of regular files are negative */
export const drivers = /* @__PURE__ */ new Map();
let lastFileDriver = 0;

/**
 * @param {string} path
 * @param {number} mode with the type of file
 * @param {number} driver
 */
export const createDriven = (path, mode, driver) => {
  callOnPath(path, (name) => wasm.__kiln_fs_create_driven(name, mode, driver));
  return nodeAt(path);
};

/**
 * Makes a read-only file whose bytes stay outside the wasm's memory.
 * @param {string} path
 * @param {() => number} fileSize
 * @param {(start: number, end: number) => Uint8Array} slice may give fewer bytes at the end
 * @returns {number} its driver
 */
export const createExternalFile = (path, fileSize, slice) => {
  createDriven(path, S_IFREG | 0o444, --lastFileDriver);
  drivers.set(lastFileDriver, {
    fileSize,
    read(_stream, buffer, offset, length, position) {
      const bytes = slice(position, position + length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
  });
  return lastFileDriver;
};
