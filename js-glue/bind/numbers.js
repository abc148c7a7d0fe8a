// The types that are wasm values as they stand.

import { refuse } from "./errors.js";
import { identity } from "./invoker.js";

/** @typedef {import("./types.js").Type} Type */
/** @typedef {import("./types.js").Callable} Callable */

/** @type {Callable} */
export const toUnsigned = (wire) => wire >>> 0;

/** @type {Callable} */
export const toNumber = (value) =>
  typeof value == "number" || typeof value == "boolean" ? value : refuse("a number", value);

/** @type {(value: unknown, expected: string) => number} for a pointer that is passed as it is */
export const toAddress = (value, expected) =>
  typeof value == "number" ? value : value === null ? 0 : refuse(expected, value);

/** @type {Callable} */
const toBigInt = (value) => (typeof value == "bigint" ? value : BigInt(toNumber(value)));

/** @type {Type} */
export const voidType = { toWire: () => 0, fromWire: identity };
/** @type {Type} */
export const booleanType = { toWire: (value) => (value ? 1 : 0), fromWire: (wire) => wire != 0 };
/** @type {Type} any integer that a signed 32-bit one holds */
export const integerType = { toWire: toNumber, fromWire: identity };
/** @type {Type} */
export const unsignedType = { toWire: toNumber, fromWire: toUnsigned };
/** @type {Type} */
export const realType = { toWire: toNumber, fromWire: identity, wire: "f64" };
/** @type {Type} */
export const bigIntegerType = { toWire: toBigInt, fromWire: identity, wire: "i64" };
/** @type {Type} */
export const bigUnsignedType = {
  toWire: toBigInt,
  fromWire: (wire) => BigInt.asUintN(64, wire),
  wire: "i64",
};
