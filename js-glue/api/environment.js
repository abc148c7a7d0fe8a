// Where the program runs, and where its JavaScript prints.

import { fs, isThread } from "../runtime/environment.js";
import { defaultPrinter } from "../runtime/lines.js";

export { ENV } from "../runtime/arguments.js";
export { directory as scriptDirectory } from "../runtime/files.js";

export const ENVIRONMENT_IS_NODE = FOR_NODE && !!fs;
export const ENVIRONMENT_IS_WEB = typeof window == "object";
export const ENVIRONMENT_IS_WORKER = /* @__PURE__ */ Reflect.has(globalThis, "WorkerGlobalScope");
export const ENVIRONMENT_IS_SHELL = false;
export const ENVIRONMENT_IS_PTHREAD = THREADS && isThread;

/** @param {unknown[]} values */
export const out = (...values) => defaultPrinter(1)(...values);

/** @param {unknown[]} values */
export const err = (...values) => defaultPrinter(2)(...values);

/** @type {Set<string>} */
const warnings = /* @__PURE__ */ new Set();

/** @param {string} text */
export const warnOnce = (text) => {
  if (!warnings.has(text)) err(text);
  warnings.add(text);
};
