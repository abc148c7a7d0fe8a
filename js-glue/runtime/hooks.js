// Callbacks at the stages of start-up.

/** @type {(() => void)[]} run after the static constructors */
export const initHooks = [];

/** @param {import("../module.js").Hooks} hooks */
export const runHooks = (hooks = []) => {
  for (const hook of [hooks].flat()) hook(Module);
};
