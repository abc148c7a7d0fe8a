// Strings on their way into the wasm, as UTF-8 with a NUL.

import { stringToUTF8 } from "../api/utf8.js";
import { heapBytes } from "../runtime/views.js";
import { lend } from "./loans.js";

/** Up to this length a string gets room for the worst case, three bytes a unit. */
const SHORT = 1024;
const encoder = /* @__PURE__ */ new TextEncoder();

/** The length in bytes of the text that was last lent. */
export let lentSize = 0;

/**
 * Starts with room for ASCII, so that a string takes one pass and seldom room to spare.
 * @param {string} text
 */
const lendLongText = (text) => {
  let address = lend(text.length + 1);
  // Browsers' codecs refuse shared memory.
  const { read, written } = THREADS
    ? { read: 0, written: 0 }
    : encoder.encodeInto(text, heapBytes().subarray(address, address + text.length));
  const room = 3 * (text.length - read) + 1;
  if (read < text.length) {
    const start = address;
    address = lend(written + room);
    heapBytes().copyWithin(address, start, start + written);
  }
  lentSize = written + stringToUTF8(text.slice(read), address + written, room);
  return address;
};

/**
 * @param {string} text
 * @returns {number} its address
 */
export const lendText = (text) => {
  if (text.length > SHORT) return lendLongText(text);
  const room = 3 * text.length + 1;
  const address = lend(room);
  lentSize = stringToUTF8(text, address, room);
  return address;
};
