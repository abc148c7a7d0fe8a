// Values that cross in memory, eight bytes each, because they cannot be wasm parameters.

import { bytesAt } from "../runtime/memory.js";
import { heapData } from "../runtime/views.js";
import { anyType } from "./handles.js";
import { free, lend, loanMark, repay } from "./loans.js";

/** @typedef {import("./types.js").Type} Type */

export const SLOT_SIZE = 8;

/** @type {(type: Type, data: DataView, at: number) => any} */
const decodeSlot = (type, data, at) => {
  if (!type.wire) return type.fromWire(data.getInt32(at, true));
  return type.fromWire(type.wire == "f64" ? data.getFloat64(at, true) : data.getBigInt64(at, true));
};

/** @type {(type: Type, address: number) => any} */
export const readSlot = (type, address) => decodeSlot(type, heapData(), address >>> 0);

/**
 * Copies a slot, to be read once its type is known.
 * @param {number} address
 */
export const keepSlot = (address) => {
  const copy = new DataView(bytesAt(address, SLOT_SIZE).slice().buffer);
  return (/** @type {Type} */ type) => decodeSlot(type, copy, 0);
};

/**
 * @param {Type} type
 * @param {number} address
 * @param {unknown} value
 */
export const writeSlot = (type, address, value) => {
  const wire = type.toWire(value);
  const data = heapData();
  const at = address >>> 0;
  if (!type.wire) data.setInt32(at, wire, true);
  else if (type.wire == "f64") data.setFloat64(at, wire, true);
  else data.setBigInt64(at, wire, true);
};

/**
 * Writes a value that C++ has asked for.
 * @param {Type} type
 * @param {number} address
 * @param {unknown} value
 * @returns {number} the mark that C++ is to repay, or -1 if nothing was lent
 */
export const answer = (type, address, value) => {
  const mark = loanMark;
  try {
    writeSlot(type, address, value);
  } catch (error) {
    repay(mark);
    throw error;
  }
  return mark == loanMark ? -1 : mark;
};

/**
 * Reads and frees what C++ knows as `OwnedSlots`.
 * @template T
 * @param {number} address
 * @param {(address: number) => T} read
 */
export const consumeSlots = (address, read) => {
  try {
    return read(address >>> 0);
  } finally {
    free(address);
  }
};

/**
 * @param {Type} inner
 * @returns {Type}
 */
export const optionalType = (inner) => {
  const read = (/** @type {number} */ address) => readSlot(inner, address);
  return {
    isOptional: true,
    toWire: (value) => {
      if (value === undefined || (value === null && inner != anyType)) return 0;
      const address = lend(SLOT_SIZE);
      writeSlot(inner, address, value);
      return address;
    },
    fromWire: (address) => (address ? consumeSlots(address, read) : undefined),
  };
};
