// Containers, and pointers that an array can stand in for.

import { refuse } from "../bind/errors.js";
import { takeValue } from "../bind/handles.js";
import { lend, lendRange, owe } from "../bind/loans.js";
import { toAddress, toUnsigned } from "../bind/numbers.js";
import { consumeSlots, readSlot, SLOT_SIZE, writeSlot } from "../bind/slots.js";
import { heapOf, lendNumbers, numbersAt, TYPED_ARRAYS, UINT8 } from "../bind/typed-arrays.js";
import { heapWords } from "../runtime/views.js";

/** @typedef {import("../bind/types.js").Type} Type */

/**
 * @param {any} value
 * @param {number} element a code, or -1 for any. Bytes are bytes, with a sign or without.
 */
export const isViewOf = (value, element) =>
  element < 0
    ? ArrayBuffer.isView(value)
    : value instanceof TYPED_ARRAYS[element] || (element <= UINT8 && value?.BYTES_PER_ELEMENT == 1);

/** @type {(value: unknown, suits: (element: unknown) => boolean) => boolean} */
export const isArrayOf = (value, suits) => Array.isArray(value) && value.every(suits);

/** @type {(value: any, size?: number) => number} */
const lengthOf = (value, size) => {
  const length =
    (typeof value == "object" ? value?.length : undefined) ?? refuse("an array", value);
  if (size === undefined || length == size) return length;
  throw TypeError(`expected ${size} elements, got ${length}`);
};

/** @param {[any, number, number]} loan */
const copyBack = ([array, element, address]) => {
  const numbers = numbersAt(element, address, array.length);
  if (array.set) array.set(numbers);
  else for (let index = 0; index < numbers.length; index++) array[index] = numbers[index];
};

/**
 * @param {number} element a code
 * @param {any} array
 * @param {boolean} isWritten
 */
const lendArray = (element, array, isWritten) => {
  if (array.buffer === heapOf(element).buffer && isViewOf(array, element)) return array.byteOffset;
  const address = lendNumbers(element, array);
  if (isWritten) owe(copyBack, [array, element, address]);
  return address;
};

/**
 * @param {number} element a code
 * @param {boolean} isWritten whether C++ may change the elements
 * @param {number} [size]
 * @returns {Type}
 */
export const numbersType = (element, isWritten, size) => ({
  toWire: (value) => {
    const length = lengthOf(value, size);
    return lendRange(lendArray(element, value, isWritten), length);
  },
  fromWire: takeValue,
});

/** @type {Type} */
export const addressType = {
  toWire: (value) => toAddress(value, "a pointer"),
  fromWire: toUnsigned,
};

/**
 * @param {number} element a code, or -1 for void
 * @param {boolean} isWritten
 * @returns {Type}
 */
export const pointerType = (element, isWritten) => ({
  toWire: (value) => {
    if (typeof value == "number" || value === null) return +value;
    if (!isViewOf(value, element)) {
      refuse(`a pointer or a ${TYPED_ARRAYS[element]?.name ?? "typed array"}`, value);
    }
    if (element > UINT8 || value instanceof Uint8Array) {
      return lendArray(Math.max(element, UINT8), value, isWritten);
    }
    return lendArray(
      UINT8,
      new Uint8Array(value.buffer, value.byteOffset, value.byteLength),
      isWritten,
    );
  },
  fromWire: toUnsigned,
});

/**
 * @param {Type} inner
 * @param {number} [size]
 * @returns {Type}
 */
export const listType = (inner, size) => {
  /** @param {number} address */
  const read = (address) => {
    const elements = [];
    const length = heapWords()[address >>> 2];
    for (let i = 1; i <= length; i++) elements.push(readSlot(inner, address + i * SLOT_SIZE));
    return elements;
  };
  return {
    toWire: (value) => {
      const length = lengthOf(value, size);
      const address = lend(length * SLOT_SIZE);
      for (let i = 0; i < length; i++) writeSlot(inner, address + i * SLOT_SIZE, value[i]);
      return lendRange(address, length);
    },
    fromWire: (address) => consumeSlots(address, read),
  };
};
