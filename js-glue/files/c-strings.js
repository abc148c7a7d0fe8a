import { wasm } from "../runtime/instance.js";
import { bytesAt } from "../runtime/memory.js";

/**
 * The bytes of a C string, without its NUL. A file name need not be UTF-8.
 * @param {number} address
 */
export const cStringAt = (address) => {
  const rest = new Uint8Array(wasm.memory.buffer, address >>> 0);
  return rest.subarray(0, rest.indexOf(0));
};

/**
 * Copies as many of the bytes as fit.
 * @param {Uint8Array} bytes
 * @param {number} address
 * @param {number} size
 * @returns {number} how many
 */
export const copyOut = (bytes, address, size) => {
  const part = bytes.subarray(0, size >>> 0);
  bytesAt(address, part.length).set(part);
  return part.length;
};

/** @type {(text: string, address: number, size: number) => number} the same for UTF-8 */
export const copyText = (text, address, size) =>
  copyOut(new TextEncoder().encode(text), address, size);
