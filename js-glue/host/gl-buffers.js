// OpenGL ES: filling and mapping buffers.

import { fillBuffer, takesOffsets, viewOf } from "../gl/arrays.js";
import { copyIndices } from "../gl/client-arrays.js";
import { fail, gl } from "../gl/context.js";
import * as GL from "../gl/enums.js";
import { storeInts } from "../gl/results.js";
import { wasm } from "../runtime/instance.js";
import { heapBytes } from "../runtime/views.js";

/** @typedef {import("../gl/call.js").Call} Call */

/** @type {Call} */
export const glBufferData = (target, size, data, usage) => {
  if (FULL_ES2 && target == GL.ELEMENT_ARRAY_BUFFER) copyIndices(0, size, data, true);
  fillBuffer(target, data, size, usage);
};

/** @type {Call} */
export const glBufferSubData = (target, offset, size, data) => {
  // To WebGL 2, a size of 0 means all of memory.
  if (size <= 0) return size && fail(GL.INVALID_VALUE);
  if (FULL_ES2 && target == GL.ELEMENT_ARRAY_BUFFER) copyIndices(offset, size, data);
  if (takesOffsets()) gl.bufferSubData(target, offset, heapBytes(), data >>> 0, size);
  else gl.bufferSubData(target, offset, viewOf(Uint8Array, data, size));
};

const TARGETS = [
  "ARRAY_BUFFER",
  "ELEMENT_ARRAY_BUFFER",
  "COPY_READ_BUFFER",
  "COPY_WRITE_BUFFER",
  "PIXEL_PACK_BUFFER",
  "PIXEL_UNPACK_BUFFER",
  "TRANSFORM_FEEDBACK_BUFFER",
  "UNIFORM_BUFFER",
];

/** @param {number} target */
const boundBuffer = (target) => {
  for (const name of TARGETS) if (gl[name] == target) return gl.getParameter(gl[name + "_BINDING"]);
};

/** @type {Call} WebGL cannot map, so C gets a copy that is written back */
export const glMapBufferRange = (target, offset, size, access) => {
  const buffer = boundBuffer(target);
  if (!buffer || buffer.mapping || !(access & (GL.MAP_READ_BIT | GL.MAP_WRITE_BIT))) {
    return fail(GL.INVALID_OPERATION);
  }
  if (offset < 0 || size <= 0 || offset + size > gl.getBufferParameter(target, gl.BUFFER_SIZE)) {
    return fail(GL.INVALID_VALUE);
  }
  const address = wasm.malloc(size) >>> 0;
  if (!address) return fail(GL.OUT_OF_MEMORY);
  if (!(access & GL.MAP_INVALIDATE_BITS)) {
    gl.getBufferSubData(target, offset, viewOf(Uint8Array, address, size));
  }
  buffer.mapping = { address, offset, size, access };
  return address;
};

/** @type {Call} */
export const glFlushMappedBufferRange = (target, offset, size) => {
  const mapping = boundBuffer(target)?.mapping;
  if (!(mapping?.access & GL.MAP_FLUSH_EXPLICIT_BIT)) return fail(GL.INVALID_OPERATION);
  if (offset < 0 || offset + size > mapping.size) return fail(GL.INVALID_VALUE);
  glBufferSubData(target, mapping.offset + offset, size, mapping.address + offset);
};

/** @type {Call} */
export const glUnmapBuffer = (target) => {
  const buffer = boundBuffer(target);
  if (!buffer?.mapping) return fail(GL.INVALID_OPERATION);
  const { address, offset, size, access } = buffer.mapping;
  if (access & GL.MAP_WRITE_BIT && !(access & GL.MAP_FLUSH_EXPLICIT_BIT)) {
    glBufferSubData(target, offset, size, address);
  }
  buffer.mapping = null;
  wasm.free(address);
  return true;
};

/** @type {Call} */
export const glGetBufferPointerv = (target, _name, result) =>
  storeInts(result, boundBuffer(target)?.mapping?.address);
