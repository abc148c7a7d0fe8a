// Calls into the program from the host's event loop.

import { andThen, followCallback } from "../blocking/endings.js";
import { wasm } from "./instance.js";
import { addHolds, exitIfIdle, hasStopped, pending, publishStatus, settle } from "./lifecycle.js";

/**
 * Arranges one call of `fire`, and gives the function that calls it off.
 * @typedef {(fire: (time?: number) => void) => () => void} Trigger
 */

const FRAME_MILLISECONDS = 1000 / 60;

/**
 * Runs code that calls into the wasm, and deals with an exit or a crash as `main`'s caller does.
 * @param {() => unknown} action passes on the promise of a call that waits
 * @returns {Promise<unknown> | void} the end of such a call
 */
export const runCallback = (action) => {
  if (hasStopped) return;
  try {
    const result = action();
    if (CAN_SUSPEND && result instanceof Promise) return followCallback(result);
    wasm.__kiln_flush();
    exitIfIdle();
  } catch (error) {
    if (settle(error)) publishStatus(1);
  }
};

/** @type {(milliseconds: number) => Trigger} */
export const after = (milliseconds) => (fire) => {
  const timer = setTimeout(fire, milliseconds);
  return () => clearTimeout(timer);
};

/**
 * Keeps to a rate, though each timer is a little late. It does not make up for a long delay.
 * @type {(milliseconds: number, firstDelay?: number) => Trigger}
 */
export const every = (milliseconds, firstDelay = milliseconds) => {
  let due = performance.now() + firstDelay - milliseconds;
  return (fire) => {
    const now = performance.now();
    due = Math.max(due + milliseconds, now);
    return after(due - now)(fire);
  };
};

/** @returns {Trigger} for animation frames, or in Node for as many timers */
export const frames = () =>
  typeof requestAnimationFrame == "undefined"
    ? every(FRAME_MILLISECONDS)
    : (fire) => {
        const request = requestAnimationFrame(fire);
        return () => cancelAnimationFrame(request);
      };

/** @type {Trigger} without the least delay that browsers give to nested timers */
export const soon = (fire) => {
  if (typeof setImmediate != "undefined") {
    const immediate = setImmediate(fire);
    return () => clearImmediate(immediate);
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    fire();
  };
  port2.postMessage(0);
  return () => (port1.onmessage = null);
};

let lastId = 0;

/**
 * Keeps the runtime alive until `release` is called with the result, or the program stops.
 * @param {() => void} cancel is called in either case
 */
export const hold = (cancel) => {
  pending.set(++lastId, cancel);
  addHolds(1);
  return lastId;
};

/** @param {number} id from `hold` or `schedule`; one that is over is ignored */
export const release = (id) => {
  pending.get(id)?.();
  if (pending.delete(id)) addHolds(-1);
};

/**
 * @param {Trigger} trigger
 * @param {(time: number) => unknown} action
 * @param {boolean} [repeats] then it skips its turns while the last one waits
 */
export const schedule = (trigger, action, repeats) => {
  /** @type {unknown} */
  let waiting;
  /** @param {number} time */
  const fire = (time = performance.now()) => {
    // This comes first, as the action may never return.
    if (repeats) cancel = trigger(fire);
    else release(id);
    if (!CAN_SUSPEND) runCallback(() => action(time));
    else waiting ||= runCallback(() => action(time))?.then(() => (waiting = undefined));
  };
  let cancel = trigger(fire);
  const id = hold(() => cancel());
  return id;
};

/**
 * @param {Trigger} trigger
 * @param {(time: number) => unknown} action says whether to go on
 */
export const scheduleWhile = (trigger, action) => {
  /** @type {number} */
  const id = schedule(
    trigger,
    (time) =>
      CAN_SUSPEND
        ? andThen(action(time), (goesOn) => goesOn || release(id))
        : action(time) || release(id),
    true,
  );
};
