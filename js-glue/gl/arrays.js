// C's arrays as the typed arrays that WebGL takes, without a new object for each call.

import { heapBytes, heapWords } from "../runtime/views.js";
import { gl, isWebGl2 } from "./context.js";
import * as GL from "./enums.js";

const VIEW_SLOTS = 251;
const SCRATCH_WORDS = 1024;
/** Browsers refuse a view of 2 GB. */
const LONGEST_VIEW = 2 ** 31 - 8;

/** @type {any[]} */
const recentViews = [];

/**
 * A view of memory. Frames tend to repeat their addresses, so recent ones are kept.
 * @type {(Type: any, address: number, length: number) => any}
 */
export const viewOf = (Type, address, length) => {
  address >>>= 0;
  const slot = (address + length) % VIEW_SLOTS;
  const view = recentViews[slot];
  // Growth of memory leaves a view with no length.
  return length && view?.length == length && view.byteOffset == address && view instanceof Type
    ? view
    : (recentViews[slot] = new Type(heapBytes().buffer, address, length));
};

const scratch = /* @__PURE__ */ new Uint32Array(SCRATCH_WORDS);

/**
 * Short arrays come from too many addresses for that, and are copied.
 * @type {(Type: any, views: any[], address: number, length: number) => any}
 */
const wordsAs = (Type, views, address, length) => {
  if (length > SCRATCH_WORDS) return viewOf(Type, address, length);
  if (length < 0) length = 0;
  const words = heapWords();
  for (let i = 0; i < length; i++) scratch[i] = words[(address >>> 2) + i];
  return (views[length] ??= new Type(scratch.buffer, 0, length));
};

/** @type {any[]} */
const floatViews = [];
/** @type {any[]} */
const intViews = [];
/** @type {any[]} */
const uintViews = [];

/** @typedef {(address: number, length: number) => any} Reader good until the next is called */

/** @type {Reader} */
export const floatsAt = (address, length) => wordsAs(Float32Array, floatViews, address, length);
/** @type {Reader} */
export const intsAt = (address, length) => wordsAs(Int32Array, intViews, address, length);
/** @type {Reader} */
export const uintsAt = (address, length) => wordsAs(Uint32Array, uintViews, address, length);

/** @param {number} type of a pixel, an index or a vertex's component */
export const arrayTypeOf = (type) => {
  switch (type) {
    case GL.BYTE:
      return Int8Array;
    case GL.UNSIGNED_BYTE:
      return Uint8Array;
    case GL.SHORT:
      return Int16Array;
    case GL.UNSIGNED_SHORT:
    case GL.HALF_FLOAT:
    case GL.HALF_FLOAT_OES:
    case GL.UNSIGNED_SHORT_4_4_4_4:
    case GL.UNSIGNED_SHORT_5_5_5_1:
    case GL.UNSIGNED_SHORT_5_6_5:
      return Uint16Array;
    case GL.INT:
      return Int32Array;
    case GL.FLOAT:
      return Float32Array;
    default:
      return Uint32Array;
  }
};

/**
 * WebGL works out an image's size from its own packing state, so the view just has to be long.
 * @type {(type: number, address: number) => ArrayBufferView}
 */
export const imageAt = (type, address) => {
  const Type = arrayTypeOf(type);
  const room = Math.min(heapBytes().length - (address >>> 0), LONGEST_VIEW);
  return viewOf(Type, address, Math.floor(room / Type.BYTES_PER_ELEMENT));
};

/** @type {(target: number, address: number, size: number, usage: number) => void} */
export const fillBuffer = (target, address, size, usage) => {
  if (!address || size <= 0) gl.bufferData(target, size, usage);
  else if (isWebGl2()) gl.bufferData(target, heapBytes(), usage, address >>> 0, size);
  else gl.bufferData(target, viewOf(Uint8Array, address, size), usage);
};
