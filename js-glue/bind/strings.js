// The types of strings. C++ sends each as a handle, made while its characters are still alive.

import { stringToUTF16, stringToUTF32 } from "../api/wide-strings.js";
import { refuse } from "./errors.js";
import { takeValue } from "./handles.js";
import { lendText, lentSize } from "./lent-text.js";
import { lend, lendRange } from "./loans.js";
import { toAddress } from "./numbers.js";
import { lendNumbers, UINT8 } from "./typed-arrays.js";

/** @typedef {import("./types.js").Type} Type */

/** @param {any} value */
const lendBytes = (value) => {
  const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  const length = bytes?.BYTES_PER_ELEMENT == 1 ? bytes.length : refuse("a string", value);
  return lendRange(lendNumbers(UINT8, bytes), length);
};

/** @type {Type} also takes bytes, which need not be UTF-8 */
export const stringType = {
  toWire: (value) =>
    typeof value == "string" ? lendRange(lendText(value), lentSize) : lendBytes(value),
  fromWire: takeValue,
};

/** @type {Type} also takes a pointer, for a function that keeps it */
export const cStringType = {
  toWire: (value) => (typeof value == "string" ? lendText(value) : toAddress(value, "a string")),
  fromWire: takeValue,
};

/**
 * @param {number} width of a character, 2 or 4 bytes
 * @returns {Type}
 */
export const wideStringType = (width) => ({
  toWire: (value) => {
    if (typeof value != "string") refuse("a string", value);
    const room = width * (value.length + 1);
    const address = lend(room);
    const size = (width == 2 ? stringToUTF16 : stringToUTF32)(value, address, room);
    return lendRange(address, size / width);
  },
  fromWire: takeValue,
});
