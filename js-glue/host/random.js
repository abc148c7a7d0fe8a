import { bytesAt } from "../runtime/memory.js";

/** The most that one call of getRandomValues accepts. */
const CHUNK = 65536;

/**
 * @param {number} address
 * @param {number} length
 */
export const __host_random = (address, length) => {
  const bytes = bytesAt(address, length);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    crypto.getRandomValues(bytes.subarray(at, at + CHUNK));
  }
};
