// Lets users' JavaScript hold start-up until its own data is ready.

import { yieldToPostJs } from "./post-js.js";

let count = 0;
/** @type {(() => void) | undefined} */
let release;

export const addRunDependency = () => {
  count++;
  Module.monitorRunDependencies?.(count);
};

export const removeRunDependency = () => {
  count--;
  Module.monitorRunDependencies?.(count);
  if (!count) release?.();
};

export const awaitRunDependencies = async () => {
  if (MODULARIZE && HAS_POST_JS && count > 0) await yieldToPostJs?.();
  while (count > 0) await new Promise((resolve) => (release = () => resolve(undefined)));
};
