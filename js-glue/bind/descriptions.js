// Reads the static data in which C++ describes its types and signatures; see bind/host.h.

import { UTF8ToString } from "../api/utf8.js";
import { heapWords } from "../runtime/views.js";

/**
 * @param {number} address of a struct
 * @param {number} index of one of its 32-bit members
 */
export const wordAt = (address, index) => heapWords()[(address >>> 2) + index];

/** @param {number} address of a `Type` */
export const readType = (address) => ({
  define: wordAt(address, 0),
  target: wordAt(address, 1),
  detail: wordAt(address, 2),
});

/** @param {number} address of a `Thunk::Signature` */
export const readSignature = (address) => ({
  thunk: wordAt(address, 0),
  /** The result's first. */
  types: Array.from({ length: wordAt(address, 1) }, (_, index) => wordAt(address, 2 + index)),
});

/**
 * @param {number} key
 * @returns {string} the C++ name of its type
 */
export const cppName = (key) => UTF8ToString(wordAt(key, 0)).replace(/.*?= |]$/g, "");

/**
 * @param {number} name as it was bound; it may name the parameters, as in add(a, b)
 * @returns {string} without them
 */
export const functionName = (name) => UTF8ToString(name).split("(")[0].trim();

/**
 * @param {number} name as it was bound, such as vector<int>
 * @returns {string} what JavaScript calls the class
 */
export const className = (name) => UTF8ToString(name).replace(/\W/g, "$").replace(/^\d/, "_$&");
