// For -sFULL_ES2: vertices and indices in C's memory, which WebGL needs in buffers for each draw.

import { heapBytes } from "../runtime/views.js";
import { arrayTypeOf, fillBuffer, viewOf } from "./arrays.js";
import { gl, isWebGl2 } from "./context.js";
import * as GL from "./enums.js";

const usesVertexArrayObject = () => gl.bindVertexArray && gl.getParameter(GL.VERTEX_ARRAY_BINDING);

/**
 * Notes where an attribute is, and says whether that is in C's memory.
 * @type {(index: number, size: number, type: number, normalized: number, stride: number,
 *   address: number, isInteger?: boolean) => boolean}
 */
export const noteAttribute = (index, size, type, normalized, stride, address, isInteger) => {
  if (usesVertexArrayObject()) return false;
  const array = ((gl.clientArrays ??= [])[index] ??= {});
  array.size = size;
  array.type = type;
  array.normalized = normalized;
  array.stride = stride;
  array.isInteger = isInteger;
  array.address = gl.getParameter(GL.ARRAY_BUFFER_BINDING) ? 0 : address;
  return !!array.address;
};

/** @param {number} index */
const isClientArray = (index) =>
  gl.clientArrays[index]?.address && gl.getVertexAttrib(index, GL.VERTEX_ATTRIB_ARRAY_ENABLED);

const hasClientArrays = () => {
  for (let index = 0; index < gl.clientArrays?.length; index++) {
    if (isClientArray(index)) return !usesVertexArrayObject();
  }
  return false;
};

/** @type {(vertices: number, instances: number) => void} */
export const uploadVertices = (vertices, instances) => {
  if (!hasClientArrays()) return;
  const bound = gl.getParameter(GL.ARRAY_BUFFER_BINDING);
  for (let index = 0; index < gl.clientArrays.length; index++) {
    if (!isClientArray(index)) continue;
    const array = gl.clientArrays[index];
    const { size, type, stride } = array;
    const isPacked = type == GL.INT_2_10_10_10_REV || type == GL.UNSIGNED_INT_2_10_10_10_REV;
    const bytes = isPacked ? 4 : size * arrayTypeOf(type).BYTES_PER_ELEMENT;
    const divisor =
      gl.vertexAttribDivisor && gl.getVertexAttrib(index, GL.VERTEX_ATTRIB_ARRAY_DIVISOR);
    const count = divisor ? Math.ceil(instances / divisor) : vertices;
    const span = count > 0 ? (count - 1) * (stride || bytes) + bytes : 0;
    gl.bindBuffer(GL.ARRAY_BUFFER, (array.buffer ??= gl.createBuffer()));
    fillBuffer(GL.ARRAY_BUFFER, array.address, span, GL.STREAM_DRAW);
    if (array.isInteger) gl.vertexAttribIPointer(index, size, type, stride, 0);
    else gl.vertexAttribPointer(index, size, type, array.normalized, stride, 0);
  }
  gl.bindBuffer(GL.ARRAY_BUFFER, bound);
};

/**
 * WebGL 1 cannot read a buffer back, and the indices in one say how many vertices to upload.
 * @type {(offset: number, size: number, address: number, isNew?: boolean) => void}
 */
export const copyIndices = (offset, size, address, isNew) => {
  const buffer = gl.getParameter(GL.ELEMENT_ARRAY_BUFFER_BINDING);
  if (!buffer || size < 0 || offset < 0) return;
  if (isNew && buffer.copy?.length != size) buffer.copy = new Uint8Array(size);
  if (address && offset + size <= buffer.copy?.length) {
    buffer.copy.set(viewOf(Uint8Array, address, size), offset);
  }
};

/** @type {(bytes: Uint8Array, start: number, count: number, width: number) => number} */
const verticesReached = (bytes, start, count, width) => {
  const restart = isWebGl2() ? 256 ** width - 1 : -1;
  let highest = -1;
  for (let i = 0; i < count; i++) {
    let index = 0;
    for (let byte = width; byte--; ) index = index * 256 + bytes[start + i * width + byte];
    if (index > highest && index != restart) highest = index;
  }
  return highest + 1;
};

/** @type {(mode: number, count: number, type: number, at: number, instances?: number) => void} */
export const drawClientElements = (mode, count, type, at, instances) => {
  const buffer = gl.getParameter(GL.ELEMENT_ARRAY_BUFFER_BINDING);
  const width = arrayTypeOf(type).BYTES_PER_ELEMENT;
  if (hasClientArrays()) {
    const bytes = buffer ? (buffer.copy ?? []) : heapBytes();
    uploadVertices(verticesReached(bytes, at >>> 0, count, width), instances ?? 1);
  }
  if (!buffer) {
    gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, (gl.clientIndices ??= gl.createBuffer()));
    fillBuffer(GL.ELEMENT_ARRAY_BUFFER, at, count * width, GL.STREAM_DRAW);
    at = 0;
  }
  if (instances == null) gl.drawElements(mode, count, type, at);
  else gl.drawElementsInstanced(mode, count, type, at, instances);
  if (!buffer) gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, null);
};
