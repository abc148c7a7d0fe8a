// For JavaScript that calls into the program later.

import { exitIfIdle } from "../runtime/lifecycle.js";
import { after, runCallback, schedule } from "../runtime/schedule.js";

export {
  emscripten_runtime_keepalive_check as keepRuntimeAlive,
  emscripten_runtime_keepalive_pop as runtimeKeepalivePop,
  emscripten_runtime_keepalive_push as runtimeKeepalivePush,
} from "../host/timers.js";

export { runCallback as callUserCallback, exitIfIdle as maybeExit };

/**
 * @param {() => void} action
 * @param {number} milliseconds
 * @returns {number} an id for `_emscripten_clear_timeout`
 */
export const safeSetTimeout = (action, milliseconds) =>
  schedule(after(milliseconds), () => action());
