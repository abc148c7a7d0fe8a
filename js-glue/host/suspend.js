// emscripten_sleep. The driver makes `__host_suspend` an import that may wait.

import { running } from "../blocking/state.js";
import { after, hold, release, soon } from "../runtime/schedule.js";

export const __host_can_suspend = () => !!running;

/** @param {number} milliseconds */
export const __host_suspend = (milliseconds) =>
  new Promise((resolve) => {
    const trigger = milliseconds ? after(milliseconds >>> 0) : soon;
    const id = hold(trigger(() => resolve(release(id))));
  });
