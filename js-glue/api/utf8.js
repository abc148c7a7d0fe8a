// Strings as UTF-8. A lone surrogate, or a byte that is not UTF-8, becomes U+FFFD.

import { allocate } from "../runtime/allocate.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapBytes } from "../runtime/views.js";

/** Up to this length, a loop over ASCII is quicker than a call of the host's codec. */
const SHORT = 24;

const decoder = /* @__PURE__ */ new TextDecoder("utf8", { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} limit the most bytes to read
 * @param {boolean} [ignoreNul] reads all of them
 */
const decode = (bytes, start, limit, ignoreNul) => {
  let count = ignoreNul ? limit : 0;
  if (!ignoreNul) while (count <= SHORT && count < limit && bytes[start + count]) count++;
  if (count >= 0 && count <= SHORT && start + count <= bytes.length) {
    const codes = Array(count | 0);
    let bits = 0;
    for (let i = 0; i < codes.length; i++) bits |= codes[i] = bytes[start + i];
    if (bits < 128) return String.fromCharCode(...codes);
  }
  const rest = bytes.subarray(start, start + limit);
  const end = ignoreNul ? -1 : rest.indexOf(0, count);
  // Browsers' codecs refuse shared memory.
  if (THREADS) return decoder.decode(rest.slice(0, end < 0 ? undefined : end));
  return decoder.decode(end < 0 ? rest : rest.subarray(0, end));
};

/**
 * @param {string} text
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} size of the room there, NUL included
 * @returns {number} the bytes written, without the NUL
 */
const encode = (text, bytes, start, size) => {
  if (!(size > 0)) return 0;
  let count = 0;
  if (text.length <= SHORT && text.length < size) {
    let bits = 0;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      bits |= code;
      bytes[start + i] = code;
    }
    if (bits < 128) count = text.length;
  }
  if (count < text.length) {
    const room = THREADS
      ? new Uint8Array(Math.min(size - 1, 3 * text.length))
      : bytes.subarray(start, start + size - 1);
    count = encoder.encodeInto(text, room).written;
    if (THREADS) bytes.set(room.subarray(0, count), start);
  }
  bytes[start + count] = 0;
  return count;
};

const SCRATCH_SIZE = 65536;
/** @type {Uint8Array | undefined} where long strings are encoded just to be measured */
let scratch;

/**
 * @param {string} text
 * @returns {number} without the NUL
 */
export const lengthBytesUTF8 = (text) => {
  let length = 0;
  if (text.length <= SHORT) {
    while (length < text.length && text.charCodeAt(length) < 128) length++;
  }
  for (let done = length; done < text.length;) {
    // The piece is longer than the room, so encoding never stops within a surrogate pair.
    const piece = text.slice(done, done + SCRATCH_SIZE + 2);
    const { read, written } = encoder.encodeInto(piece, (scratch ??= new Uint8Array(SCRATCH_SIZE)));
    done += read;
    length += written;
  }
  return length;
};

/**
 * @param {number} address NULL gives ""
 * @param {number} [limit] the most bytes to read
 * @param {boolean} [ignoreNul] reads all of them
 */
export const UTF8ToString = (address, limit, ignoreNul) =>
  address ? decode(heapBytes(), address >>> 0, limit ?? Infinity, ignoreNul) : "";

/**
 * Writes as many whole characters as fit, and a NUL.
 * @param {string} text
 * @param {number} address
 * @param {number} size of the room there
 * @returns {number} the bytes written, without the NUL
 */
export const stringToUTF8 = (text, address, size) => {
  if (ASSERTIONS && typeof size != "number") {
    throw TypeError("stringToUTF8(text, address, size) needs the size of the buffer");
  }
  return encode(text, heapBytes(), address >>> 0, size);
};

/**
 * @param {string} text
 * @param {(size: number) => number} makeRoom
 */
const copyTo = (text, makeRoom) => {
  const size = lengthBytesUTF8(text) + 1;
  const address = makeRoom(size);
  encode(text, heapBytes(), address, size);
  return address;
};

/**
 * @param {string} text
 * @returns {number} an address for `free`
 */
export const stringToNewUTF8 = (text) => copyTo(text, allocate);

/** @param {string} text */
export const stringToUTF8OnStack = (text) => copyTo(text, stackAlloc);

export { stringToNewUTF8 as allocateUTF8, stringToUTF8OnStack as allocateUTF8OnStack };

/**
 * @param {ArrayLike<number>} array
 * @param {number} [limit] the most bytes to read
 * @param {boolean} [ignoreNul] reads all of them
 */
export const UTF8ArrayToString = (array, start = 0, limit, ignoreNul) =>
  decode(
    array instanceof Int8Array || array instanceof Uint8Array
      ? new Uint8Array(array.buffer, array.byteOffset, array.length)
      : Uint8Array.from(array),
    start,
    limit ?? Infinity,
    ignoreNul,
  );

/**
 * @param {string} text
 * @param {Record<number, number>} array
 * @param {number} start
 * @param {number} size of the room there
 * @returns {number} the bytes written, without the NUL
 */
export const stringToUTF8Array = (text, array, start, size) => {
  if (!(size > 0)) return 0;
  const bytes = new Uint8Array(Math.min(size, 3 * text.length + 1));
  const count = encode(text, bytes, 0, bytes.length);
  for (let i = 0; i <= count; i++) array[start + i] = bytes[i];
  return count;
};

/**
 * @param {string} text
 * @param {boolean} [withoutNul]
 * @param {number} [size] of the array, where that is not to be just enough
 */
export const intArrayFromString = (text, withoutNul, size) => {
  const array = Array(size || lengthBytesUTF8(text) + 1).fill(0);
  const count = stringToUTF8Array(text, array, 0, array.length);
  return withoutNul ? array.slice(0, count) : array;
};

/**
 * @param {string} text
 * @param {number} address
 * @param {boolean} [withoutNul]
 */
export const writeStringToMemory = (text, address, withoutNul) =>
  heapBytes().set(encoder.encode(withoutNul ? text : text + "\0"), address >>> 0);
