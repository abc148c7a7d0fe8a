// The size of a canvas in its own pixels, and of any element on the page.

import { doubles, ints, storeEach } from "../html5/fields.js";
import { SUCCESS, UNKNOWN_TARGET } from "../html5/results.js";
import { contentBox, findTarget } from "../html5/targets.js";

/** @typedef {(target: number, width: number, height: number) => number} Sizer */

/** @type {(target: number, action: (element: HTMLCanvasElement) => void) => number} */
const withElement = (target, action) => {
  const element = findTarget(target);
  if (!element) return UNKNOWN_TARGET;
  action(element);
  return SUCCESS;
};

/** @type {Sizer} */
export const emscripten_set_canvas_element_size = (target, width, height) =>
  withElement(target, (canvas) => Object.assign(canvas, { width, height }));

/** @type {Sizer} */
export const emscripten_get_canvas_element_size = (target, width, height) =>
  withElement(target, (canvas) => storeEach(ints, [width, canvas.width], [height, canvas.height]));

/** @type {Sizer} */
export const emscripten_set_element_css_size = (target, width, height) =>
  withElement(target, (element) =>
    Object.assign(element.style ?? {}, { width: width + "px", height: height + "px" }),
  );

/** @type {Sizer} */
export const emscripten_get_element_css_size = (target, width, height) =>
  withElement(target, (element) => {
    const box = element.style ? contentBox(element) : element;
    storeEach(doubles, [width, box.width], [height, box.height]);
  });
