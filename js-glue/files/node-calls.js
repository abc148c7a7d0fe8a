import { cStringAt } from "./c-strings.js";
import { ERRNO } from "./errno.js";

/** @param {number} address */
export const pathAt = (address) => Buffer.from(cStringAt(address));

/**
 * Runs one of Node's file operations as a system call.
 * @param {() => unknown} operation
 * @returns {number} its result if that is a number, else 0; or -errno
 */
export const attempt = (operation) => {
  try {
    const result = operation();
    return typeof result == "number" ? result : 0;
  } catch (/** @type {any} */ { code }) {
    return -(ERRNO[code] ?? (code == "ERR_OUT_OF_RANGE" ? ERRNO.EINVAL : ERRNO.EIO));
  }
};
