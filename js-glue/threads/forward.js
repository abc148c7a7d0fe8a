// Lets a worker call an import that only the main thread can run. Each thread wraps the same
// functions in the same order, so a number stands for each.

import { isThread } from "../runtime/environment.js";
import { wasm } from "../runtime/instance.js";
import { refreshLiveValues } from "../runtime/live-values.js";
import { shared } from "./shared.js";

/** @typedef {(...args: any[]) => any} Import */

/** @type {Import[]} */
const functions = [];

// A thread's slots hold 8 bytes each: the count, a bit for each value that is a BigInt, the values.
const SLOTS = 32;
const FIRST_VALUE = 2;

/** @param {number} address */
const slotsAt = (address) =>
  /** @type {const} */ ([
    new Float64Array(wasm.memory.buffer, address >>> 0, SLOTS),
    new BigInt64Array(wasm.memory.buffer, address >>> 0, SLOTS),
  ]);

/**
 * @param {number} address
 * @param {any[]} values
 */
const store = (address, values) => {
  const [numbers, integers] = slotsAt(address);
  numbers.set([values.length, 0]);
  values.forEach((value, index) => {
    const isBig = typeof value == "bigint";
    (isBig ? integers : numbers)[FIRST_VALUE + index] = value;
    numbers[1] |= +isBig << index;
  });
};

/** @type {(address: number) => any[]} */
const load = (address) => {
  const [numbers, integers] = slotsAt(address);
  return Array.from(
    { length: numbers[0] },
    (_, index) => ((numbers[1] >> index) & 1 ? integers : numbers)[FIRST_VALUE + index],
  );
};

/** How many calls the main thread is now making for others. */
export let callsInService = 0;

/** @param {number} address of the caller's slots */
export const runForwarded = (address) => {
  const [number, ...args] = load(address);
  callsInService++;
  store(address, [functions[number](...args)]);
  callsInService--;
};

/** @type {ArrayBuffer} */
let viewedBuffer;

/**
 * Another thread may have grown the memory since HEAPU8 and its kin were made.
 * @type {(target: Import) => Import}
 */
const refreshing = (target) =>
  INTERACTIVE
    ? (...args) => {
        if (viewedBuffer != (viewedBuffer = wasm.memory.buffer)) refreshLiveValues?.();
        return target(...args);
      }
    : target;

/** @type {(target: Import) => Import} */
export const onMainThread = (target) => {
  const number = functions.push(target) - 1;
  return isThread
    ? (...args) => {
        const address = wasm.__kiln_thread_slots();
        store(address, [number, ...args]);
        wasm.__kiln_thread_forward();
        return load(address)[0];
      }
    : refreshing(target);
};

/**
 * For users' functions, which run on the calling thread unless their library says otherwise.
 * @type {(target: Import & {isProxied?: boolean}) => Import}
 */
export const withCurrentViews = (target) =>
  target?.isProxied ? onMainThread(target) : refreshing(target);

/**
 * Node's own streams need no help from the main thread, which may be busy.
 * @type {(target: Import, flag: "writesDirectly" | "readsDirectly") => Import}
 */
const atStream = (target, flag) => {
  const forwarded = onMainThread(target);
  return (...args) => (FOR_NODE && shared[flag] ? target : forwarded)(...args);
};

/** @param {Import} target */
export const atOutput = (target) => atStream(target, "writesDirectly");

/** @param {Import} target */
export const atInput = (target) => atStream(target, "readsDirectly");
