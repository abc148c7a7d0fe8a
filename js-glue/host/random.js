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
    // It refuses shared memory.
    if (THREADS) bytes.set(crypto.getRandomValues(bytes.slice(at, at + CHUNK)), at);
    else crypto.getRandomValues(bytes.subarray(at, at + CHUNK));
  }
};

/** A float has 24 bits, and rounding more than those could give 1. */
export const emscripten_random = () => Math.floor(Math.random() * 2 ** 24) / 2 ** 24;
