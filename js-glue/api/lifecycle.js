// Starting and stopping the program from JavaScript.

import { abort } from "../runtime/boundary.js";

export { abort };
export { addRunDependency, removeRunDependency } from "../runtime/run-dependencies.js";

/**
 * @param {unknown} condition
 * @param {string} [text]
 */
export const assert = (condition, text) => {
  if (!condition) abort(text ? "Assertion failed: " + text : "Assertion failed");
};
