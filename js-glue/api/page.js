// What games' own JavaScript, and SDL's, expects of the runtime.

export { findTarget as findEventTarget, specialHTMLTargets } from "../html5/targets.js";

/**
 * Browsers keep a page silent until the user has done something there.
 * @param {AudioContext} context
 */
export const autoResumeAudioContext = (context) => {
  for (const name of ["keydown", "mousedown", "touchend"]) {
    const resume = () => context.state == "suspended" && context.resume();
    addEventListener(name, resume, { capture: true, once: true });
  }
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} [usesWebGl]
 * @param {boolean} [setsModuleContext]
 */
export const createContext = (canvas, usesWebGl, setsModuleContext) => {
  if (usesWebGl) throw Error("make a WebGL context with emscripten_webgl_create_context or EGL");
  const context = canvas.getContext("2d");
  if (setsModuleContext) Module.ctx = context;
  return context;
};
