// OpenGL ES: what shaders and programs say of themselves.

import { lengthBytesUTF8 } from "../api/utf8.js";
import { uintsAt } from "../gl/arrays.js";
import { fail, gl } from "../gl/context.js";
import * as GL from "../gl/enums.js";
import { objects } from "../gl/objects.js";
import { storeInts, storeText } from "../gl/results.js";

/** @typedef {import("../gl/call.js").Call} Call */

/** @param {string | null | undefined} text */
const roomFor = (text) => (text ? lengthBytesUTF8(text) + 1 : 0);

/** @type {(program: WebGLProgram, countName: number, method: string) => number} */
const longestName = (program, countName, method) => {
  let longest = 0;
  for (let index = gl.getProgramParameter(program, countName); index-- > 0; ) {
    const found = gl[method](program, index);
    longest = Math.max(longest, roomFor(found?.name ?? found));
  }
  return longest;
};

/** @type {(program: WebGLProgram, name: number) => unknown} */
const programParameter = (program, name) => {
  if (name == GL.INFO_LOG_LENGTH) return roomFor(gl.getProgramInfoLog(program));
  if (name == GL.ACTIVE_UNIFORM_MAX_LENGTH) {
    return longestName(program, GL.ACTIVE_UNIFORMS, "getActiveUniform");
  }
  if (name == GL.ACTIVE_ATTRIBUTE_MAX_LENGTH) {
    return longestName(program, GL.ACTIVE_ATTRIBUTES, "getActiveAttrib");
  }
  if (MAX_WEBGL_VERSION > 1) {
    if (name == GL.PROGRAM_BINARY_LENGTH) return 0;
    if (name == GL.ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH) {
      return longestName(program, GL.ACTIVE_UNIFORM_BLOCKS, "getActiveUniformBlockName");
    }
    if (name == GL.TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH) {
      return longestName(program, GL.TRANSFORM_FEEDBACK_VARYINGS, "getTransformFeedbackVarying");
    }
  }
  return gl.getProgramParameter(program, name);
};

/** @type {(shader: WebGLShader, name: number) => unknown} */
const shaderParameter = (shader, name) => {
  if (name == GL.INFO_LOG_LENGTH) return roomFor(gl.getShaderInfoLog(shader));
  if (name == GL.SHADER_SOURCE_LENGTH) return roomFor(gl.getShaderSource(shader));
  return gl.getShaderParameter(shader, name);
};

/** @type {(read: (object: any, name: number) => unknown) => Call} */
const parameterGetter = (read) => (object, name, result) =>
  objects[object] ? storeInts(result, read(objects[object], name)) : fail(GL.INVALID_VALUE);

export const glGetProgramiv = /* @__PURE__ */ parameterGetter(programParameter);
export const glGetShaderiv = /* @__PURE__ */ parameterGetter(shaderParameter);

/** @type {(method: string) => Call} */
const textGetter = (method) => (object, room, length, text) =>
  objects[object]
    ? storeText(gl[method](objects[object]), room, length, text)
    : fail(GL.INVALID_VALUE);

export const glGetProgramInfoLog = /* @__PURE__ */ textGetter("getProgramInfoLog");
export const glGetShaderInfoLog = /* @__PURE__ */ textGetter("getShaderInfoLog");
export const glGetShaderSource = /* @__PURE__ */ textGetter("getShaderSource");

/** @type {(method: string) => Call} */
const variableGetter = (method) => (program, index, room, length, size, type, name) => {
  const variable = gl[method](objects[program], index);
  if (!variable) return;
  storeText(variable.name, room, length, name);
  storeInts(size, variable.size);
  storeInts(type, variable.type);
};

export const glGetActiveAttrib = /* @__PURE__ */ variableGetter("getActiveAttrib");
export const glGetActiveUniform = /* @__PURE__ */ variableGetter("getActiveUniform");
export const glGetTransformFeedbackVarying = /* @__PURE__ */ variableGetter(
  "getTransformFeedbackVarying",
);

/** @type {Call} */
export const glGetAttachedShaders = (program, room, count, result) => {
  const shaders = gl.getAttachedShaders(objects[program])?.slice(0, Math.max(room, 0)) ?? [];
  storeInts(count, shaders.length);
  storeInts(result, shaders);
};

/** @type {Call} */
export const glGetShaderPrecisionFormat = (shaderType, precisionType, range, precision) => {
  const format = gl.getShaderPrecisionFormat(shaderType, precisionType);
  if (!format) return;
  storeInts(range, [format.rangeMin, format.rangeMax]);
  storeInts(precision, format.precision);
};

/** @type {Call} */
export const glGetActiveUniformsiv = (program, count, indicesAddress, name, result) => {
  const indices = [...uintsAt(indicesAddress, count)];
  const values =
    name == GL.UNIFORM_NAME_LENGTH
      ? indices.map((index) => roomFor(gl.getActiveUniform(objects[program], index)?.name))
      : gl.getActiveUniforms(objects[program], indices, name);
  storeInts(result, values ?? []);
};

/** @type {Call} */
export const glGetActiveUniformBlockiv = (program, index, name, result) =>
  storeInts(
    result,
    name == GL.UNIFORM_BLOCK_NAME_LENGTH
      ? roomFor(gl.getActiveUniformBlockName(objects[program], index))
      : gl.getActiveUniformBlockParameter(objects[program], index, name),
  );

/** @type {Call} */
export const glGetActiveUniformBlockName = (program, index, room, length, name) =>
  storeText(gl.getActiveUniformBlockName(objects[program], index), room, length, name);
