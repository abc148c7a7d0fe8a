// emscripten/eventloop.h and animation frames. Each callback is a C function pointer.

import { addHolds, holds, pending, recordUnwind } from "../runtime/lifecycle.js";
import {
  after,
  every,
  frames,
  release,
  schedule,
  scheduleWhile,
  soon,
} from "../runtime/schedule.js";
import { functionAt } from "../runtime/table.js";

/** @typedef {(callback: number, milliseconds: number, data: number) => number | void} Timed */
/** @typedef {(callback: number, data: number) => number | void} Untimed */

/** @type {(callback: number, data: number) => () => unknown} */
const withData = (callback, data) => () => functionAt(callback)(data);

/** @type {(callback: number, data: number) => (time: number) => unknown} */
const withTime = (callback, data) => (time) => functionAt(callback)(time, data);

/** @type {Timed} */
export const emscripten_set_timeout = (callback, milliseconds, data) =>
  schedule(after(milliseconds), withData(callback, data));

/** @type {Timed} */
export const emscripten_set_interval = (callback, milliseconds, data) =>
  schedule(every(milliseconds), withData(callback, data), true);

/** @type {Timed} */
export const emscripten_set_timeout_loop = (callback, milliseconds, data) =>
  scheduleWhile(every(milliseconds, 0), withTime(callback, data));

/** @type {Untimed} */
export const emscripten_set_immediate = (callback, data) =>
  schedule(soon, withData(callback, data));

/** @type {Untimed} */
export const emscripten_set_immediate_loop = (callback, data) =>
  scheduleWhile(soon, withData(callback, data));

/** @type {Untimed} */
export const emscripten_request_animation_frame = (callback, data) =>
  schedule(frames(), withTime(callback, data));

/** @type {Untimed} */
export const emscripten_request_animation_frame_loop = (callback, data) =>
  scheduleWhile(frames(), withTime(callback, data));

/** @type {(callback: number, data: number, milliseconds: number) => void} */
export const emscripten_async_call = (callback, data, milliseconds) => {
  schedule(milliseconds < 0 ? frames() : after(milliseconds), withData(callback, data));
};

export {
  release as emscripten_cancel_animation_frame,
  release as emscripten_clear_immediate,
  release as emscripten_clear_interval,
  release as emscripten_clear_timeout,
};

export const emscripten_runtime_keepalive_push = () => addHolds(1);

/** A pop too many must not take a timer's hold. */
export const emscripten_runtime_keepalive_pop = () => addHolds(holds > pending.size ? -1 : 0);

export const emscripten_runtime_keepalive_check = () => holds > 0;

export const __host_unwind = recordUnwind;
