// OpenGL ES: vertex arrays, draws and clears.

import { floatsAt, intsAt, uintsAt } from "../gl/arrays.js";
import { drawClientElements, noteAttribute, uploadVertices } from "../gl/client-arrays.js";
import { gl } from "../gl/context.js";
import * as GL from "../gl/enums.js";
import { storeInts } from "../gl/results.js";

/** @typedef {import("../gl/call.js").Call} Call */

/** @type {Call} */
export const glVertexAttribPointer = (index, size, type, normalized, stride, at) => {
  if (FULL_ES2 && noteAttribute(index, size, type, normalized, stride, at)) return;
  gl.vertexAttribPointer(index, size, type, normalized, stride, at);
};

/** @type {Call} */
export const glVertexAttribIPointer = (index, size, type, stride, at) => {
  if (FULL_ES2 && noteAttribute(index, size, type, 0, stride, at, true)) return;
  gl.vertexAttribIPointer(index, size, type, stride, at);
};

/** @type {Call} */
export const glGetVertexAttribPointerv = (index, name, result) =>
  storeInts(result, gl.clientArrays?.[index]?.address || gl.getVertexAttribOffset(index, name));

/** @type {Call} */
export const glDrawArrays = (mode, first, count) => {
  if (FULL_ES2) uploadVertices(first + count, 1);
  gl.drawArrays(mode, first, count);
};

/** @type {Call} */
export const glDrawArraysInstanced = (mode, first, count, instances) => {
  if (FULL_ES2) uploadVertices(first + count, instances);
  gl.drawArraysInstanced(mode, first, count, instances);
};

/** @type {Call} */
export const glDrawElements = (mode, count, type, at) => {
  if (FULL_ES2) drawClientElements(mode, count, type, at);
  else gl.drawElements(mode, count, type, at);
};

/** @type {Call} */
export const glDrawElementsInstanced = (mode, count, type, at, instances) => {
  if (FULL_ES2) drawClientElements(mode, count, type, at, instances);
  else gl.drawElementsInstanced(mode, count, type, at, instances);
};

/** @type {Call} the range is only a hint */
export const glDrawRangeElements = (mode, _start, _end, count, type, at) =>
  glDrawElements(mode, count, type, at);

/** @type {(method: string, read: import("../gl/arrays.js").Reader) => Call} */
const clearer = (method, read) => (buffer, index, values) =>
  gl[method](buffer, index, read(values, buffer == GL.COLOR ? 4 : 1));

export const glClearBufferfv = /* @__PURE__ */ clearer("clearBufferfv", floatsAt);
export const glClearBufferiv = /* @__PURE__ */ clearer("clearBufferiv", intsAt);
export const glClearBufferuiv = /* @__PURE__ */ clearer("clearBufferuiv", uintsAt);
