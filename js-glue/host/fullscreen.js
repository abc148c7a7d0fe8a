// Filling the screen, or in the soft form the window.

import { requestWhenAllowed, withdrawRequest } from "../html5/activation.js";
import { beginStruct, bools, elementNames, ints } from "../html5/fields.js";
import { registrar } from "../html5/listeners.js";
import { INVALID_TARGET, NOT_SUPPORTED, SUCCESS, UNKNOWN_TARGET } from "../html5/results.js";
import { contentBox, findTarget } from "../html5/targets.js";
import { runCallback } from "../runtime/schedule.js";
import { functionAt } from "../runtime/table.js";
import { heapWords } from "../runtime/views.js";

const EVENT_CANVAS_RESIZED = 37;
const SCALE_ASPECT = 2;
const SCALE_CENTER = 3;
const RESOLUTION_HIGH = 2;
const FILTER_NEAREST = 1;

/** @type {Element | null | undefined} the change that ends fullscreen describes it too */
let lastElement;

const describeFullscreen = () => {
  lastElement = document.fullscreenElement ?? lastElement;
  bools(!!document.fullscreenElement, document.fullscreenEnabled);
  elementNames(lastElement);
  ints(lastElement?.clientWidth, lastElement?.clientHeight, screen.width, screen.height);
};

export const __host_listen_fullscreen = /* @__PURE__ */ registrar(describeFullscreen);

/** @param {number} address */
export const emscripten_get_fullscreen_status = (address) => {
  if (!globalThis.document?.exitFullscreen) return NOT_SUPPORTED;
  beginStruct(address);
  describeFullscreen();
  return SUCCESS;
};

/** @param {number} address of an EmscriptenFullscreenStrategy, which need not outlast the call */
const readStrategy = (address) => [...heapWords().subarray(address >>> 2, (address >>> 2) + 5)];

/** @type {(() => void) | undefined} undoes `fillWindow` */
let restore;

/**
 * Lays a canvas over the whole window until `restore` is called.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} strategy
 * @param {{width: number, height: number}} natural its size on the page
 */
const fillWindow = (canvas, [scale, resolution, filter, callback, data], natural) => {
  restore?.();
  const { width, height, style } = canvas;
  const { cssText } = style;
  const announce = () => callback && functionAt(callback)(EVENT_CANVAS_RESIZED, 0, data);
  const fit = () => {
    const zoom =
      scale == SCALE_CENTER
        ? 1
        : Math.min(innerWidth / natural.width, innerHeight / natural.height);
    const keepsShape = scale == SCALE_ASPECT || scale == SCALE_CENTER;
    const [shownWidth, shownHeight] = keepsShape
      ? [natural.width * zoom, natural.height * zoom]
      : [innerWidth, innerHeight];
    style.cssText = `${cssText}; position: fixed; inset: 0; z-index: 2147483647;
      margin: 0; border: 0; object-fit: fill; background: black;
      box-sizing: border-box; width: 100%; height: 100%; max-width: none; max-height: none;
      padding: ${(innerHeight - shownHeight) / 2}px ${(innerWidth - shownWidth) / 2}px;
      ${filter == FILTER_NEAREST ? "image-rendering: pixelated" : ""}`;
    if (resolution) {
      const ratio = resolution == RESOLUTION_HIGH ? devicePixelRatio : 1;
      Object.assign(canvas, { width: shownWidth * ratio, height: shownHeight * ratio });
    }
    announce();
  };
  const refit = () => runCallback(fit);
  addEventListener("resize", refit);
  restore = () => {
    restore = undefined;
    removeEventListener("resize", refit);
    style.cssText = cssText;
    if (resolution) Object.assign(canvas, { width, height });
    announce();
  };
  fit();
};

/** @type {(target: number, mayWait: number, strategy: number) => number} the last may be NULL */
export const emscripten_request_fullscreen_strategy = (target, mayWait, address) => {
  const element = findTarget(target);
  if (!element) return UNKNOWN_TARGET;
  if (!globalThis.document?.fullscreenEnabled) return NOT_SUPPORTED;
  if (!element.requestFullscreen) return INVALID_TARGET;
  const strategy = address && readStrategy(address);
  const enter = async () => {
    const natural = contentBox(element);
    await element.requestFullscreen();
    if (!strategy) return;
    const leave = () => {
      if (document.fullscreenElement == element) return;
      removeEventListener("fullscreenchange", leave, true);
      runCallback(() => restore?.());
    };
    addEventListener("fullscreenchange", leave, true);
    runCallback(() => fillWindow(element, strategy, natural));
  };
  return requestWhenAllowed("fullscreen", enter, mayWait);
};

/** @type {(target: number, mayWait: number) => number} */
export const emscripten_request_fullscreen = (target, mayWait) =>
  emscripten_request_fullscreen_strategy(target, mayWait, 0);

export const emscripten_exit_fullscreen = () => {
  if (!globalThis.document?.exitFullscreen) return NOT_SUPPORTED;
  withdrawRequest("fullscreen");
  if (document.fullscreenElement) document.exitFullscreen();
  return SUCCESS;
};

/** @type {(target: number, strategy: number) => number} */
export const emscripten_enter_soft_fullscreen = (target, strategy) => {
  const element = findTarget(target);
  if (!element?.style) return UNKNOWN_TARGET;
  restore?.();
  fillWindow(element, readStrategy(strategy), contentBox(element));
  return SUCCESS;
};

export const emscripten_exit_soft_fullscreen = () => {
  restore?.();
  return SUCCESS;
};
