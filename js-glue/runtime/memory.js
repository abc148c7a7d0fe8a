// Access to the wasm's memory. Views are made afresh, since growth detaches the old ones.
// Addresses arrive as signed integers, so those above 2 GB are negative until shifted.

import { wasm } from "./instance.js";

/**
 * @param {number} address
 * @param {number} length
 */
export const bytesAt = (address, length) =>
  new Uint8Array(wasm.memory.buffer, address >>> 0, length >>> 0);

/**
 * @param {number} address
 * @param {number} length in bytes of UTF-8
 */
export const textAt = (address, length) => 
  // Browsers' codecs refuse shared memory.
  new TextDecoder().decode(THREADS ? bytesAt(address, length).slice() : bytesAt(address, length));

/** @type {(size: number) => number} gives memory that is never freed */
export const reserve = (size) => wasm.__kiln_reserve(size);

/**
 * @param {string} text
 * @returns {number} the address of a copy
 */
export const reserveString = (text, makeRoom = reserve) => {
  const bytes = new TextEncoder().encode(text + "\0");
  const address = makeRoom(bytes.length);
  bytesAt(address, bytes.length).set(bytes);
  return address;
};

/**
 * Builds a null-terminated array of strings, such as argv.
 * @param {string[]} texts
 * @returns {number} its address
 */
export const reserveStringArray = (texts, makeRoom = reserve) => {
  const pointers = [...texts.map((text) => reserveString(text, makeRoom)), 0];
  const address = makeRoom(4 * pointers.length);
  new Uint32Array(wasm.memory.buffer, address >>> 0, pointers.length).set(pointers);
  return address;
};
