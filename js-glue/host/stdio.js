// The three standard streams.

import { readFromCallback } from "../files/byte-callbacks.js";
import { fs, loadBuiltin } from "../runtime/environment.js";
import { byteWriter, isDirect, printBytes } from "../runtime/lines.js";
import { bytesAt } from "../runtime/memory.js";
import { BROKEN_PIPE_STATUS, EINVAL, EIO, ENOSPC, ESPIPE } from "../runtime/numbers.js";
import { sleep } from "../runtime/sleep.js";

/**
 * @param {number} fd 1 or 2
 * @param {number} address
 * @param {number} length
 * @returns {number} the length, or -errno
 */
export const __host_write = (fd, address, length) => {
  const bytes = bytesAt(address, length);
  if (FOR_NODE && isDirect(fd)) {
    for (let written = 0; written < length; ) {
      try {
        written += fs.writeSync(fd, bytes, written);
      } catch (/** @type {any} */ { code }) {
        if (code == "EPIPE") process.exit(BROKEN_PIPE_STATUS);
        if (code != "EAGAIN") return code == "ENOSPC" ? -ENOSPC : -EIO;
      }
    }
  } else if ((FOR_PAGE || INTERACTIVE || CAN_READ) && byteWriter(fd)) {
    byteWriter(fd)?.(fd, bytes.slice());
  } else {
    printBytes(fd, THREADS ? bytes.slice() : bytes);
  }
  return length;
};

/** Where Node's own descriptor 0 stands. Only reading moves it, since Node has no lseek. */
let hostOffset = 0;
/** How far from there the program has sought. */
let skew = 0;

/** @param {Uint8Array} bytes */
const readFromNode = (bytes) => {
  for (;;) {
    try {
      const count = fs.readSync(0, bytes, 0, bytes.length, skew ? hostOffset + skew : null);
      if (skew) skew += count;
      else hostOffset += count;
      return count;
    } catch (/** @type {any} */ { code }) {
      // Windows reports the end of a pipe as an error.
      if (code != "EAGAIN") return code == "EOF" ? 0 : -EIO;
      sleep(5);
    }
  }
};

/**
 * @param {number} address
 * @param {number} length
 * @returns {number} the count, 0 at the end of input, or -errno
 */
export const __host_read = (address, length) => {
  const bytes = bytesAt(address, length);
  if (Module.stdin) return readFromCallback(bytes, Module.stdin);
  return FOR_NODE && fs ? readFromNode(bytes) : 0;
};

/**
 * @param {number} offset
 * @param {number} whence SEEK_SET, SEEK_CUR or SEEK_END
 * @returns {number} the new position, or -errno
 */
export const __host_seek_input = (offset, whence) => {
  const status = FOR_NODE && fs && !Module.stdin && fs.fstatSync(0);
  if (!status || !status.isFile()) return -ESPIPE;
  try {
    hostOffset = +fs.readFileSync("/proc/self/fdinfo/0", "utf8").split(/\s/)[1];
  } catch {
    // Only Linux tells where a descriptor stands. Elsewhere it is taken to have started at 0.
  }
  offset += [0, hostOffset + skew, status.size][whence];
  return offset >= 0 ? ((skew = offset - hostOffset), offset) : -EINVAL;
};

/** @param {number} fd */
export const __host_isatty = (fd) =>
  FOR_NODE &&
  (fd ? isDirect(fd) : fs && !Module.stdin) &&
  loadBuiltin("tty").isatty(fd);

/** Whether stdout may be fully buffered: nobody watches it, and nothing can print in between. */
export const __host_batches_stdout = () =>
  FOR_NODE && !INTERACTIVE && isDirect(1) && !loadBuiltin("tty").isatty(1);
