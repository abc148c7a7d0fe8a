// Fills a C struct. Give its fields in their order, and each is aligned as C aligns it.

import { stringToUTF8 } from "../api/utf8.js";
import { heapData } from "../runtime/views.js";

let position = 0;

/** @param {number} address */
export const beginStruct = (address) => {
  position = address >>> 0;
};

/** @param {number} size */
const nextField = (size) => {
  position += size + (-position & (size - 1));
  return position - size;
};

/** @typedef {(...values: any[]) => void} Writer */

/** @type {Writer} */
export const bools = (...values) =>
  values.forEach((value) => heapData().setInt8(nextField(1), value));

/** @type {Writer} */
export const shorts = (...values) =>
  values.forEach((value) => heapData().setInt16(nextField(2), value, true));

/** @type {Writer} */
export const ints = (...values) =>
  values.forEach((value) => heapData().setInt32(nextField(4), value, true));

/** @type {Writer} */
export const doubles = (...values) =>
  values.forEach((value) => heapData().setFloat64(nextField(8), value, true));

/** @type {(size: number, ...texts: (string | null | undefined)[]) => void} arrays of char */
export const strings = (size, ...texts) => {
  for (const text of texts) {
    stringToUTF8(text ?? "", position, size);
    position += size;
  }
};

/** @param {any} element its `nodeName` and `id`, which many events hold */
export const elementNames = (element) =>
  strings(128, element == globalThis ? "#window" : element?.nodeName, element?.id);

/**
 * Stores results whose pointers may be NULL.
 * @param {Writer} write
 * @param {...[address: number, value: number]} results
 */
export const storeEach = (write, ...results) => {
  for (const [address, value] of results) {
    beginStruct(address);
    if (address) write(value);
  }
};
