// Character devices that users write in JavaScript.

import { S_IFCHR } from "./attributes.js";
import { readFromCallback } from "./byte-callbacks.js";
import { pathText } from "./calls.js";
import { modeFor, pathOfChild } from "./creation.js";
import { createDriven, drivers } from "./drivers.js";
import { check } from "./errors.js";

/** @typedef {import("./calls.js").PathLike} PathLike */

/** Far above the numbers that people choose. */
let lastUnnamedMajor = 1 << 16;

/** @type {(major: number, minor: number) => number} */
export const makedev = (major, minor) => (major << 8) | minor;

/** @type {(device: number, driver: import("./drivers.js").Driver) => void} */
export const registerDevice = (device, driver) => {
  drivers.set(device, driver);
};

/**
 * @param {PathLike} path
 * @param {number} mode may be left out
 * @param {number} [device]
 */
export const mkdev = (path, mode, device) =>
  device === undefined
    ? createDriven(pathText(path), S_IFCHR | 0o666, mode)
    : createDriven(pathText(path), S_IFCHR | (mode & 0o7777), device);

/**
 * @param {PathLike} parent
 * @param {string} name
 * @param {() => number | null | undefined} [input] as `Module.stdin`
 * @param {(byte: number) => void} [output]
 */
export const createDevice = (parent, name, input, output) => {
  const device = makedev(++lastUnnamedMajor, 0);
  registerDevice(device, {
    read: input && ((_stream, bytes) => check(readFromCallback(bytes, input))),
    write(_stream, bytes) {
      for (const byte of bytes) output?.(byte & 255);
      return bytes.length;
    },
  });
  return mkdev(pathOfChild(parent, name), modeFor(input, output), device);
};

/**
 * Replaces those of the standard streams for which there is a callback.
 * @param {typeof Module.stdin} input
 * @param {typeof Module.stdout} output
 * @param {typeof Module.stderr} error
 */
export const init = (input, output, error) => {
  if (input) Module.stdin = input;
  if (output) Module.stdout = output;
  if (error) Module.stderr = error;
};
