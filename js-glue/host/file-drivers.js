// Calls the drivers of devices and external files, for libc/src/fs/driven.c.

import { drivers } from "../files/drivers.js";
import { ERRNO } from "../files/errno.js";
import { ErrnoError } from "../files/errors.js";
import { wasm } from "../runtime/instance.js";
import { printLine } from "../runtime/lines.js";

/** @type {Map<number, import("../files/drivers.js").DriverStream>} by the open file's address */
const streams = /* @__PURE__ */ new Map();

/**
 * @param {number} device
 * @param {(driver: import("../files/drivers.js").Driver) => number} operation
 * @returns {number} its result, or -errno
 */
const drive = (device, operation) => {
  const driver = drivers.get(device);
  try {
    return driver ? operation(driver) : -ERRNO.ENXIO;
  } catch (error) {
    if (error instanceof ErrnoError) return -error.errno;
    // A trap is the program ending, within a call that the driver made.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    printLine(2, `${error}`);
    return -ERRNO.EIO;
  }
};

/** @type {(device: number, file: number, flags: number) => number} */
export const __host_driver_open = (device, file, flags) =>
  drive(device, (driver) => {
    const stream = { flags };
    driver.open?.(stream);
    streams.set(file, stream);
    return 0;
  });

/** @type {(device: number, file: number) => void} */
export const __host_driver_close = (device, file) => {
  drive(device, (driver) => (driver.close?.(streams.get(file) ?? {}), 0));
  streams.delete(file);
};

/**
 * @param {number} device
 * @param {number} file
 * @param {number} isWrite
 * @param {number} address
 * @param {number} size
 * @param {number} position
 */
export const __host_driver_transfer = (device, file, isWrite, address, size, position) =>
  drive(device, (driver) => {
    const stream = Object.assign(streams.get(file) ?? {}, { position });
    const bytes = new Int8Array(wasm.memory.buffer, address >>> 0, size);
    const count = driver[isWrite ? "write" : "read"]?.(stream, bytes, 0, size, position);
    return count === undefined || count < 0 || count > size ? -ERRNO.EINVAL : count;
  });

/** @param {number} device */
export const __host_driver_size = (device) =>
  drivers.has(device) ? drive(device, (driver) => driver.fileSize?.() ?? 0) : 0;
