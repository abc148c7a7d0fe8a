// Where an image is: in C's memory, or at an offset in a pixel buffer.

import { imageAt, viewOf } from "./arrays.js";
import { gl, isWebGl2 } from "./context.js";
import * as GL from "./enums.js";

/** @param {number} binding */
const isBound = (binding) => MAX_WEBGL_VERSION > 1 && isWebGl2() && gl.getParameter(binding);

export const unpacksFromBuffer = () => isBound(GL.PIXEL_UNPACK_BUFFER_BINDING);

/** @type {(type: number, at: number) => ArrayBufferView | number | null} */
export const imageSource = (type, at) => (unpacksFromBuffer() ? at : at ? imageAt(type, at) : null);

/** @type {(type: number, at: number) => ArrayBufferView | number} */
export const imageDestination = (type, at) =>
  isBound(GL.PIXEL_PACK_BUFFER_BINDING) ? at : imageAt(type, at);

/** @type {(size: number, at: number) => Uint8Array} */
export const compressedImage = (size, at) =>
  at ? viewOf(Uint8Array, at, size) : new Uint8Array(size);
