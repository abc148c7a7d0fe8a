// emscripten_sleep, with -sJSPI: the engine sets the wasm's stack aside until a promise settles.

import { wasm } from "../runtime/instance.js";
import { after, hold, release, soon } from "../runtime/schedule.js";

/** @param {number} milliseconds */
const wait = (milliseconds) => {
  wasm.__kiln_flush();
  return new Promise((resolve) => {
    const trigger = milliseconds ? after(milliseconds >>> 0) : soon;
    const id = hold(trigger(() => resolve(release(id))));
  });
};

/** Where the engine cannot suspend, the wasm still loads, so that starting `main` can say why. */
const suspendingWait = () => (WebAssembly.Suspending ? new WebAssembly.Suspending(wait) : wait);

export const __host_suspend = /* @__PURE__ */ suspendingWait();
