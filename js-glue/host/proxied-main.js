// -sPROXY_TO_PTHREAD. libc/src/threads/proxied_main.c has taken a hold on the runtime.

import { wasm } from "../runtime/instance.js";
import { addHolds, finishMain, isUnwind } from "../runtime/lifecycle.js";
import { onMainThread } from "../threads/forward.js";

/** With the hold, this only notes the status. The event loop then finds the runtime idle. */
export const __host_main_returned = /* @__PURE__ */ onMainThread((status) => {
  finishMain(status);
  addHolds(-1);
});

/** @type {(count: number, words: number, environment: number) => number} */
export const __host_call_main = (count, words, environment) => {
  try {
    return wasm[MAIN](count, words, environment) | 0;
  } catch (error) {
    if (isUnwind(error)) __host_main_returned(0);
    throw error;
  }
};
