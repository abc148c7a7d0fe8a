// The one main loop of emscripten.h.

import { andThen } from "../blocking/endings.js";
import { every, frames, hold, release, schedule, soon } from "../runtime/schedule.js";
import { functionAt } from "../runtime/table.js";
import { heapWords } from "../runtime/views.js";

const TIMING_SETTIMEOUT = 0;
const TIMING_RAF = 1;

/** @type {(() => unknown) | undefined} one turn of the loop, if there is one */
let turn;
let timingMode = TIMING_RAF;
let timingValue = 1;
let isPaused = false;
/** What keeps the runtime alive: the loop's schedule, or a bare hold while it is paused. */
let task = 0;

/** A turn that waits may change the timing, and so outlast its schedule. */
let isTurnWaiting = false;

/** @type {(callback: number, data: number) => unknown} */
const takeWaitingTurn = (callback, data) => {
  const end = andThen(functionAt(callback)(data), () => void Module.postMainLoop?.());
  isTurnWaiting = !!end;
  return end?.finally(() => (isTurnWaiting = false));
};

const restart = () => {
  release(task);
  if (!turn) return;
  if (isPaused) {
    task = hold(() => {});
  } else if (timingMode == TIMING_RAF) {
    let count = 0;
    task = schedule(frames(), () => (timingValue > 1 && ++count % timingValue) || turn?.(), true);
  } else {
    task = schedule(timingMode == TIMING_SETTIMEOUT ? every(timingValue) : soon, turn, true);
  }
};

/** @type {(callback: number, data: number, fps: number) => boolean} */
export const __host_set_main_loop = (callback, data, fps) => {
  if (turn) return false;
  turn = () => {
    if ((CAN_SUSPEND && isTurnWaiting) || Module.preMainLoop?.() === false) return;
    if (CAN_SUSPEND) return takeWaitingTurn(callback, data);
    functionAt(callback)(data);
    Module.postMainLoop?.();
  };
  [timingMode, timingValue] = fps > 0 ? [TIMING_SETTIMEOUT, 1000 / fps] : [TIMING_RAF, 1];
  isPaused = false;
  restart();
  return true;
};

export const emscripten_cancel_main_loop = () => {
  turn = undefined;
  restart();
};

export const emscripten_pause_main_loop = () => {
  isPaused = true;
  restart();
};

export const emscripten_resume_main_loop = () => {
  if (!isPaused) return;
  isPaused = false;
  restart();
};

/** @type {(mode: number, value: number) => number} */
export const emscripten_set_main_loop_timing = (mode, value) => {
  if (!turn) return 1;
  // Some programs set it on every turn.
  if (mode != timingMode || value != timingValue) {
    [timingMode, timingValue] = [mode, value];
    restart();
  }
  return 0;
};

/** @type {(modeAddress: number, valueAddress: number) => void} */
export const emscripten_get_main_loop_timing = (modeAddress, valueAddress) => {
  if (modeAddress) heapWords()[modeAddress >>> 2] = timingMode;
  if (valueAddress) heapWords()[valueAddress >>> 2] = timingValue;
};
