const EAGAIN = 6;

/**
 * @param {Uint8Array | Int8Array} bytes
 * @param {() => number | null | undefined} next gives null at the end, undefined for "not yet"
 * @returns {number} the count, or -errno
 */
export const readFromCallback = (bytes, next) => {
  let count = 0;
  while (count < bytes.length) {
    const byte = next();
    if (byte === undefined && !count) return -EAGAIN;
    if (byte === undefined || byte === null) break;
    bytes[count++] = byte;
  }
  return count;
};
