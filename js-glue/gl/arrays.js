// C's arrays as the typed arrays that WebGL takes, without a new object for each call.

import { heapBytes, heapWords } from "../runtime/views.js";
import { gl, isWebGl2 } from "./context.js";
import * as GL from "./enums.js";

const MOST_VIEWS = 4096;
const SHORT_VIEW_SLOTS = 1021;
const SCRATCH_WORDS = 256;
/** Browsers refuse a view of 2 GB. */
const LONGEST_VIEW = 2 ** 31 - 8;
/** Engines keep no larger integer without allocating. */
const SMALL_INTEGER = 2 ** 30 - 1;

/** @type {Map<number, any>} */
const recentViews = /* @__PURE__ */ new Map();

/**
 * A view of memory. Frames tend to repeat their addresses, so recent ones are kept.
 * @type {(Type: any, address: number, length: number) => any}
 */
export const viewOf = (Type, address, length) => {
  address >>>= 0;
  const key = (address ^ Math.imul(length, 0x9e3779b1)) & SMALL_INTEGER;
  let view = recentViews.get(key);
  // Growth of memory leaves a view with no length.
  if (length && view?.length == length && view.byteOffset == address && view instanceof Type) {
    return view;
  }
  if (recentViews.size > MOST_VIEWS) recentViews.clear();
  recentViews.set(key, (view = new Type(heapBytes().buffer, address, length)));
  return view;
};

/** @typedef {(address: number, length: number) => any} Reader good until its next call */

/**
 * Short arrays come from too many addresses for that. The first to use a slot keeps a view there,
 * and the rest are copied.
 * @param {any} Type of 32 bits
 * @returns {Reader}
 */
const reader = (Type) => {
  const addresses = new Int32Array(SHORT_VIEW_SLOTS);
  const views = Array(SHORT_VIEW_SLOTS).fill(new Type());
  const scratch = new Uint32Array(SCRATCH_WORDS);
  /** @type {any[]} by length */
  const copies = [];
  return (address, length) => {
    const slot = ((address >>> 2) + length) % SHORT_VIEW_SLOTS;
    const view = views[slot];
    if (length > 0) {
      if (addresses[slot] == address && view.length == length) return view;
      if (length > SCRATCH_WORDS) return viewOf(Type, address, length);
      if (!view.length) {
        addresses[slot] = address;
        return (views[slot] = new Type(heapBytes().buffer, address >>> 0, length));
      }
    }
    const words = heapWords();
    for (let i = 0; i < length; i++) scratch[i] = words[(address >>> 2) + i];
    return (copies[length] ??= new Type(scratch.buffer, 0, Math.max(length, 0)));
  };
};

export const floatsAt = /* @__PURE__ */ reader(Float32Array);
export const intsAt = /* @__PURE__ */ reader(Int32Array);
export const uintsAt = /* @__PURE__ */ reader(Uint32Array);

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

/** Whether WebGL takes all of memory with an offset, which needs no view. */
export const takesOffsets = () => isWebGl2() && heapBytes().length <= LONGEST_VIEW;

/** @type {(target: number, address: number, size: number, usage: number) => void} */
export const fillBuffer = (target, address, size, usage) => {
  if (!address || size <= 0) gl.bufferData(target, size, usage);
  else if (takesOffsets()) gl.bufferData(target, heapBytes(), usage, address >>> 0, size);
  else gl.bufferData(target, viewOf(Uint8Array, address, size), usage);
};
