// Where the bytes of stdout and stderr go.

import { fs } from "./environment.js";
import { customPrinter } from "./lines.js";

/**
 * The user's callback for raw bytes on a descriptor, if there is one.
 * @param {number} fd
 * @returns {((fd: number, bytes: Uint8Array) => void) | undefined}
 */
export const byteWriter = (fd) => {
  const put = fd > 1 ? Module.stderr : Module.stdout;
  return put ? (_, bytes) => bytes.forEach((byte) => put(byte)) : Module.onOutput;
};

/**
 * Whether a descriptor is Node's own, with no callback in between.
 * @param {number} fd 1 or 2
 */
export const isDirect = (fd) =>
  FOR_PAGE || INTERACTIVE || CAN_READ
    ? fs && !customPrinter(fd) && !byteWriter(fd)
    : fs && !customPrinter(fd);
