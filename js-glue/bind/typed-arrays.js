// Arrays of numbers.

import { wasm } from "../runtime/instance.js";
import { refuse } from "./errors.js";
import { lend } from "./loans.js";

/** @type {any[]} by `element_code` in wire.h */
export const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  BigInt64Array,
  BigUint64Array,
  Float32Array,
  Float64Array,
];

export const UINT8 = 1;
export const UINT32 = 5;
export const INT64 = 6;
export const FLOAT64 = 9;

/** @type {any[]} the whole memory, by element code; emptied when it grows */
const views = [];

/** @param {number} element a code */
export const heapOf = (element) =>
  (THREADS ? views[element]?.buffer == wasm.memory.buffer : views[element]?.length)
    ? views[element]
    : (views[element] = new TYPED_ARRAYS[element](wasm.memory.buffer));

/**
 * @param {number} element a code
 * @param {number} address
 * @param {number} length
 */
export const numbersAt = (element, address, length) =>
  new TYPED_ARRAYS[element](heapOf(element).buffer, address >>> 0, length >>> 0);

/**
 * Copies numbers into the wasm.
 * @param {number} element a code
 * @param {ArrayLike<number | bigint>} numbers
 * @returns {number} their address
 */
export const lendNumbers = (element, numbers) => {
  const length = numbers?.length;
  if (typeof numbers != "object" || length >>> 0 !== length) refuse("an array", numbers);
  const size = TYPED_ARRAYS[element].BYTES_PER_ELEMENT;
  // Making room may grow the memory, which empties any view of it.
  const { buffer, byteOffset } = /** @type {Uint8Array} */ (numbers);
  const isInMemory = buffer === heapOf(element).buffer;
  const address = lend(length * size);
  const heap = heapOf(element);
  const View = /** @type {any} */ (numbers).constructor;
  heap.set(
    isInMemory && !numbers.length ? new View(heap.buffer, byteOffset, length) : numbers,
    address / size,
  );
  return address;
};
