// A wasm exception has no stack of its own, so with -g each `throw` leaves one here.

import { watchThrows } from "../runtime/frames.js";
import { wasm } from "../runtime/instance.js";

/** Nothing says when an exception is destroyed, so only the latest are kept. */
const MOST_SITES = 256;

/** @type {Map<number, Error>} by the thrown object's address */
const sites = /* @__PURE__ */ new Map();

const findSite = () => sites.get(wasm.__kiln_debug_current_exception());

/** @param {number} object */
export const __host_note_throw = (object) => {
  watchThrows(findSite);
  sites.delete(object);
  sites.set(object, new WebAssembly.RuntimeError());
  if (sites.size > MOST_SITES) sites.delete(/** @type {number} */ (sites.keys().next().value));
};
