// What games' own JavaScript, and SDL's, expects of the runtime.

import { GESTURES } from "../html5/activation.js";
import { findTarget } from "../html5/targets.js";

export { findTarget as findEventTarget, specialHTMLTargets } from "../html5/targets.js";

/**
 * Browsers keep a page silent until the user has done something there.
 * @param {AudioContext} context
 */
export const autoResumeAudioContext = (context) => {
  for (const name of GESTURES) {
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
  if (usesWebGl) throw Error("createContext only makes 2D contexts");
  const context = canvas.getContext("2d");
  if (setsModuleContext) Module.ctx = context;
  return context;
};

/**
 * For a button on the page.
 * @param {boolean} [locksPointer]
 * @param {boolean} [resizesCanvas] to the screen, until fullscreen ends
 */
export const requestFullscreen = async (locksPointer, resizesCanvas) => {
  const canvas = findTarget(0);
  const { width, height } = canvas;
  if (locksPointer) canvas.requestPointerLock();
  await canvas.requestFullscreen();
  if (!resizesCanvas) return;
  Object.assign(canvas, { width: screen.width, height: screen.height });
  const restore = () => {
    if (document.fullscreenElement == canvas) return;
    canvas.removeEventListener("fullscreenchange", restore);
    Object.assign(canvas, { width, height });
  };
  canvas.addEventListener("fullscreenchange", restore);
};
