// Strings whose characters all have one width: a byte, or a unit of UTF-16 or UTF-32.

import { heapBytes, heapData } from "../runtime/views.js";

/** How many characters go into one call, since engines limit the count of arguments. */
const CHUNK = 8192;
const REPLACEMENT_CHARACTER = 0xfffd;

/**
 * @param {1 | 2 | 4} width
 * @param {number} address
 * @param {number} [limit] the most bytes to read
 * @param {boolean} [ignoreNul] reads all of them
 */
const read = (width, address, limit, ignoreNul) => {
  const data = heapData();
  const start = address >>> 0;
  const end = Math.min(start + (limit ?? Infinity), data.byteLength);
  let text = "";
  const codes = [];
  for (let at = start; at + width <= end; at += width) {
    const code =
      width == 4
        ? data.getUint32(at, true)
        : width == 2
          ? data.getUint16(at, true)
          : data.getUint8(at);
    if (!code && !ignoreNul) break;
    if (codes.push(code > 0x10ffff ? REPLACEMENT_CHARACTER : code) == CHUNK) {
      text += String.fromCodePoint(...codes.splice(0));
    }
  }
  return text + String.fromCodePoint(...codes);
};

/** @type {(address: number) => string} */
export const AsciiToString = (address) => read(1, address);

/** @type {(address: number, limit?: number, ignoreNul?: boolean) => string} */
export const UTF16ToString = (address, limit, ignoreNul) => read(2, address, limit, ignoreNul);

/** @type {typeof UTF16ToString} */
export const UTF32ToString = (address, limit, ignoreNul) => read(4, address, limit, ignoreNul);

/** @param {ArrayLike<number>} array a character for each byte */
export const intArrayToString = (array) =>
  Array.from(array, (byte) => String.fromCharCode(byte & 255)).join("");

/**
 * @param {string} text
 * @param {number} address
 * @param {boolean} [withoutNul]
 */
export const writeAsciiToMemory = (text, address, withoutNul) => {
  const bytes = heapBytes();
  let at = address >>> 0;
  for (let i = 0; i < text.length; i++) bytes[at++] = text.charCodeAt(i);
  if (!withoutNul) bytes[at] = 0;
};

export { writeAsciiToMemory as stringToAscii };

/**
 * @param {string} text
 * @param {number} address
 * @param {number} size of the room there, NUL included
 * @returns {number} the bytes written, without the NUL
 */
export const stringToUTF16 = (text, address, size = Infinity) => {
  if (size < 2) return 0;
  const data = heapData();
  const start = address >>> 0;
  const count = Math.min(text.length, Math.floor(size / 2) - 1);
  for (let i = 0; i < count; i++) data.setUint16(start + 2 * i, text.charCodeAt(i), true);
  data.setUint16(start + 2 * count, 0);
  return 2 * count;
};

/** @type {typeof stringToUTF16} */
export const stringToUTF32 = (text, address, size = Infinity) => {
  if (size < 4) return 0;
  const data = heapData();
  const start = address >>> 0;
  let length = 0;
  for (const character of text) {
    if (length + 8 > size) break;
    data.setUint32(start + length, /** @type {number} */ (character.codePointAt(0)), true);
    length += 4;
  }
  data.setUint32(start + length, 0);
  return length;
};

/** @param {string} text */
export const lengthBytesUTF16 = (text) => 2 * text.length;

/** @param {string} text */
export const lengthBytesUTF32 = (text) => {
  let length = 0;
  for (let i = 0; i < text.length; length += 4) {
    i += /** @type {number} */ (text.codePointAt(i)) > 0xffff ? 2 : 1;
  }
  return length;
};
