// Starting and stopping the program from JavaScript.

import { abort } from "../runtime/boundary.js";
import { initHooks } from "../runtime/hooks.js";

export { abort };
export { addRunDependency, removeRunDependency } from "../runtime/run-dependencies.js";

/**
 * @param {unknown} condition
 * @param {string} [text]
 */
export const assert = (condition, text) => {
  if (!condition) abort(text ? "Assertion failed: " + text : "Assertion failed");
};

/** @type {(stage: "preRun" | "postRun", hook: () => void) => void} */
const addHook = (stage, hook) => {
  Module[stage] = [Module[stage] ?? [], hook].flat();
};

/** @param {() => void} hook */
export const addOnPreRun = (hook) => addHook("preRun", hook);

/** @param {() => void} hook */
export const addOnPostRun = (hook) => addHook("postRun", hook);

/** @param {() => void} hook runs after the static constructors */
export const addOnInit = (hook) => {
  initHooks.push(hook);
};

export { addOnInit as addOnPostCtor, addOnInit as addOnPreMain };
