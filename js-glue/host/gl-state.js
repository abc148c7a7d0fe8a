// OpenGL ES: errors, glGet, strings and fences.

import { stringToNewUTF8 } from "../api/utf8.js";
import { fail, gl, isWebGl2 } from "../gl/context.js";
import * as GL from "../gl/enums.js";
import { forgetObject, nameObject, objectOf, objects } from "../gl/objects.js";
import { storeBooleans, storeFloats, storeInts, storeLongs } from "../gl/results.js";

/** @typedef {import("../gl/call.js").Call} Call */

export const glGetError = () => {
  const error = gl?.error;
  if (error) gl.error = 0;
  return error || gl?.getError();
};

/** @returns {string[]} each under WebGL's name and OpenGL's */
const extensions = () =>
  (gl.getSupportedExtensions() ?? []).flatMap((/** @type {string} */ name) => [name, "GL_" + name]);

/** @param {number} name */
const parameter = (name) => {
  switch (name) {
    case GL.SHADER_COMPILER:
      return 1;
    case GL.NUM_SHADER_BINARY_FORMATS:
    case GL.NUM_PROGRAM_BINARY_FORMATS:
      return 0;
    case GL.SHADER_BINARY_FORMATS:
    case GL.PROGRAM_BINARY_FORMATS:
      return [];
    case GL.NUM_COMPRESSED_TEXTURE_FORMATS:
      return gl.getParameter(GL.COMPRESSED_TEXTURE_FORMATS)?.length;
  }
  if (MAX_WEBGL_VERSION > 1 && isWebGl2()) {
    if (name == GL.NUM_EXTENSIONS) return extensions().length;
    if (name == GL.MAJOR_VERSION) return 3;
    if (name == GL.MINOR_VERSION) return 0;
  }
  return gl.getParameter(name);
};

/** @param {number} fraction */
const toFullRange = (fraction) => Math.max(-1, Math.min(fraction, 1)) * 0x7fffffff;

/** @param {number} name of a colour or depth, which spans all of an integer, or of anything else */
const integerParameter = (name) => {
  const value = parameter(name);
  if (name == GL.DEPTH_CLEAR_VALUE) return toFullRange(value);
  return name == GL.DEPTH_RANGE || name == GL.COLOR_CLEAR_VALUE || name == GL.BLEND_COLOR
    ? Array.from(value ?? [], toFullRange)
    : value;
};

/** @type {Call} */
export const glGetBooleanv = (name, result) => storeBooleans(result, parameter(name));
/** @type {Call} */
export const glGetFloatv = (name, result) => storeFloats(result, parameter(name));
/** @type {Call} */
export const glGetIntegerv = (name, result) => storeInts(result, integerParameter(name));
/** @type {Call} */
export const glGetInteger64v = (name, result) => storeLongs(result, integerParameter(name));

/** @type {Record<string, number>} C keeps these for good, so each is allocated once */
const addresses = {};

/** @param {string} text */
const lasting = (text) => (addresses[text] ??= stringToNewUTF8(text));

/** @type {Call} */
export const glGetString = (name) => {
  if (!gl) return 0;
  switch (name) {
    case GL.EXTENSIONS:
      return lasting(extensions().join(" "));
    case GL.VERSION:
      return lasting(`OpenGL ES ${gl.version + 1}.0 (${gl.getParameter(name)})`);
    case GL.SHADING_LANGUAGE_VERSION:
      return lasting(`OpenGL ES GLSL ES ${isWebGl2() ? 3 : 1}.00 (${gl.getParameter(name)})`);
    case GL.VENDOR:
    case GL.RENDERER:
    case GL.UNMASKED_VENDOR:
    case GL.UNMASKED_RENDERER:
      return lasting(gl.getParameter(name) ?? "");
  }
  return fail(GL.INVALID_ENUM);
};

/** @type {Call} */
export const glGetStringi = (name, index) => {
  if (name != GL.EXTENSIONS) return fail(GL.INVALID_ENUM);
  const extension = extensions()[index];
  return extension ? lasting(extension) : fail(GL.INVALID_VALUE);
};

/** @type {Call} */
export const glGetInternalformativ = (target, format, name, room, result) => {
  const counts = name == GL.NUM_SAMPLE_COUNTS;
  const samples = gl.getInternalformatParameter(target, format, counts ? GL.SAMPLES : name);
  if (samples && room > 0) storeInts(result, counts ? samples.length : samples.slice(0, room));
};

/** @type {Call} */
export const glFenceSync = (condition, flags) => nameObject(gl.fenceSync(condition, flags), "Sync");

/** @type {Call} */
export const glDeleteSync = (sync) => {
  if (!objectOf(sync, "Sync")) return;
  gl.deleteSync(objects[sync]);
  forgetObject(sync);
};

/** @type {(sync: number, flags: number, timeout: bigint) => number} a page may hardly wait */
export const glClientWaitSync = (sync, flags, timeout) => {
  const longest = gl.getParameter(GL.MAX_CLIENT_WAIT_TIMEOUT);
  return gl.clientWaitSync(
    objects[sync],
    flags,
    timeout < 0 || timeout > longest ? longest : Number(timeout),
  );
};

/** @type {(sync: number, flags: number, timeout: bigint) => void} */
export const glWaitSync = (sync, flags, timeout) =>
  gl.waitSync(objects[sync], flags, Number(timeout));

/** @type {Call} */
export const glGetSynciv = (sync, name, room, length, result) => {
  if (room > 0) storeInts(result, gl.getSyncParameter(objects[sync], name));
  storeInts(length, room > 0);
};
