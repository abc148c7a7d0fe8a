// The canvas, which stays hidden until the program reaches for it.

import { element } from "./element.js";

/** @param {HTMLCanvasElement} canvas */
async function fillScreen(canvas) {
  // page.css keeps this shape with padding, which unlike a plain letterbox the mouse's position
  // leaves out.
  element("stage").style.setProperty("--shape", `${canvas.clientWidth / canvas.clientHeight}`);
  await canvas.requestFullscreen();
  canvas.focus();
}

/** @param {import("../module.js").KilnModule} module gets the `canvas` property */
export function offerCanvas(module) {
  const canvas = element("canvas");
  const reveal = () => {
    if (element("stage").hidden) {
      element("stage").hidden = element("fullscreen").hidden = false;
      canvas.focus({ preventScroll: true });
    }
    return canvas;
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  element("fullscreen").onclick = () => fillScreen(canvas);

  // Users' JavaScript may find it by its id.
  const { getContext } = canvas;
  Object.assign(canvas, {
    getContext: (/** @type {unknown[]} */ ...args) => Reflect.apply(getContext, reveal(), args),
  });
  /** @type {unknown} */
  let replacement;
  Object.defineProperty(module, "canvas", {
    get: () => replacement ?? reveal(),
    set(value) {
      replacement = value;
    },
  });
}
