// What the top of the page says of the program.

import { element } from "./element.js";

/**
 * @param {"loading" | "running" | "ready" | "succeeded" | "failed" | "crashed" | "stopped"} state
 * @param {string} text
 */
export function showStatus(state, text) {
  element("status").dataset.state = state;
  element("status").textContent = text;
  element("progress").hidden = true;
  element("stop").disabled = state != "loading" && state != "running";
}

/** @param {{loaded: number, total: number}} bytes of packaged data */
export function showProgress({ loaded, total }) {
  // A download goes on after the wasm has failed to load.
  if (element("status").dataset.state != "loading") return;
  Object.assign(element("progress"), { max: total, value: loaded, hidden: false });
}

/** @param {number} milliseconds */
export const formatDuration = (milliseconds) =>
  milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`
    : `${(milliseconds / 1000).toFixed(2)} s`;
