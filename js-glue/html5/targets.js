// How C names a part of the page.

import { UTF8ToString } from "../api/utf8.js";

const LAST_SPECIAL_POINTER = 3;

/** @type {Record<string, any>} users' JavaScript may add names of its own */
export const specialHTMLTargets = {};

/**
 * @param {number} target a selector, an EMSCRIPTEN_EVENT_TARGET constant, or NULL for the canvas
 * @returns {any} nothing if there is no such thing, as in Node
 */
export const findTarget = (target) => {
  const name =
    target >>> 0 > LAST_SPECIAL_POINTER
      ? UTF8ToString(target)
      : ["#canvas", "#document", "#window", "#screen"][target];
  if (name == "#canvas" && Module.canvas) return Module.canvas;
  if (/^#(document|window|screen)$/.test(name)) return Reflect.get(globalThis, name.slice(1));
  try {
    return specialHTMLTargets[name] ?? document.querySelector(name);
  } catch {
    // Either there is no document or this is no selector.
  }
};

/**
 * Where an element's content lies in the viewport, without its border and padding.
 * @param {any} target anything else counts as the viewport
 */
export const contentBox = (target) => {
  if (!target?.getBoundingClientRect) return { x: 0, y: 0, width: innerWidth, height: innerHeight };
  const { x, y, width, height } = target.getBoundingClientRect();
  const style = getComputedStyle(target);
  const [left, top, right, bottom] = ["left", "top", "right", "bottom"].map(
    (side) =>
      parseFloat(style.getPropertyValue(`padding-${side}`)) +
        parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0,
  );
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
};
