// The current context. What OpenGL ES keeps for each and WebGL does not is set on it as properties.

import { refreshLiveValues } from "../runtime/live-values.js";

/** @type {any} a WebGL context of either version */
export let gl;

/** @type {WebGLUniformLocation[]} those of the program in use, by the numbers that C has */
export let uniforms;

/** @param {any} context */
export const setContext = (context) => {
  const isNew = gl != context;
  gl = Module.ctx = context;
  uniforms = gl?.uniforms ?? [];
  // For GLctx.
  if (INTERACTIVE && isNew) refreshLiveValues?.();
};

/** @param {WebGLUniformLocation[]} locations */
export const setUniforms = (locations) => {
  uniforms = gl.uniforms = locations;
};

export const isWebGl2 = () => MAX_WEBGL_VERSION > 1 && (MIN_WEBGL_VERSION > 1 || gl.version > 1);

/**
 * Records an error for glGetError.
 * @param {number} code
 * @returns {0}
 */
export const fail = (code) => {
  gl.error ||= code;
  return 0;
};
