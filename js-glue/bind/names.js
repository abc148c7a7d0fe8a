// Puts bindings where JavaScript finds them.

import { BindingError } from "./errors.js";

/**
 * @template {Function} F
 * @param {F} target
 * @param {string} name for stack traces
 */
export const named = (target, name) => Object.defineProperty(target, "name", { value: name });

/**
 * Unlike an assignment, this ignores what the holder inherits, and works for a function's `name`.
 * @param {object} holder
 * @param {string | symbol} name
 * @param {unknown} value
 */
export const put = (holder, name, value) =>
  Object.defineProperty(holder, name, Object.getOwnPropertyDescriptors({ value }).value);

/** @type {Set<string | symbol>} what the bindings have put on `Module` */
export const boundNames = /* @__PURE__ */ new Set();

/** @param {string} name about to go on `Module` */
export const claimName = (name) => {
  if (Object.getOwnPropertyDescriptor(Module, name)?.value !== undefined) {
    throw new BindingError(`cannot bind ${name}, as Module already has that name`);
  }
  boundNames.add(name);
};

/**
 * @param {string} name
 * @param {unknown} value
 */
export const expose = (name, value) => {
  claimName(name);
  put(Module, name, value);
};
