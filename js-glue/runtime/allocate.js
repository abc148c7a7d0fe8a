import { wasm } from "./instance.js";

/**
 * Calls malloc, and throws where that gives NULL.
 * @param {number} size
 */
export const allocate = (size) => {
  const address = size < 2 ** 32 ? wasm.malloc(size || 1) >>> 0 : 0;
  if (!address) throw RangeError(`out of memory: cannot allocate ${size} bytes`);
  return address;
};
