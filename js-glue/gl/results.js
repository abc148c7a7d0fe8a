// Writes what WebGL returns to the pointers that C gave.

import { stringToUTF8 } from "../api/utf8.js";
import { heapData } from "../runtime/views.js";

/** @typedef {(address: number, value: any) => void} Store */

/**
 * @param {number} size of one value in memory
 * @param {(address: number, value: number) => void} put
 * @returns {Store} takes a number, a boolean, an object, null or an array of those
 */
const storer = (size, put) => (address, value) => {
  for (let i = 0; address && i < (value?.length ?? 1); i++) {
    const item = value?.length ? value[i] : value;
    put((address >>> 0) + i * size, +(item?.id ?? item) || 0);
  }
};

export const storeInts = /* @__PURE__ */ storer(4, (address, value) =>
  heapData().setInt32(address, Math.round(value), true),
);
export const storeLongs = /* @__PURE__ */ storer(8, (address, value) =>
  heapData().setBigInt64(address, BigInt(Math.round(value)), true),
);
export const storeFloats = /* @__PURE__ */ storer(4, (address, value) =>
  heapData().setFloat32(address, value, true),
);
export const storeBooleans = /* @__PURE__ */ storer(1, (address, value) =>
  heapData().setInt8(address, +!!value),
);

/** @type {(text: string | null, room: number, length: number, address: number) => void} */
export const storeText = (text, room, length, address) =>
  storeInts(length, stringToUTF8(text ?? "", address, room));
