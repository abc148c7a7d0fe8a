// Which call into the program is running. A task is a call that may wait.

/**
 * What an import has to give back, or to throw.
 * @typedef {() => any} Outcome
 *
 * @typedef {object} Task
 * @property {number} spare the low end of its own stack, or 0 if it has the main one
 * @property {number} base where the stack pointer goes back to when it ends
 * @property {number} pointer its stack pointer, while it does not run
 * @property {number[]} exceptions C++'s record of those being handled, while it does not run
 * @property {Task | null} [outer] what ran before it
 * @property {number} [outerPointer]
 * @property {number} [hold] keeps the runtime alive
 * @property {PromiseLike<unknown>} [wait] what it waits for
 * @property {(value: unknown) => unknown} [replay] makes the import's result of that
 * @property {Outcome} [outcome] of the last wait
 * @property {Outcome} [result] of the whole task, with JSPI
 * @property {boolean} [isRewinding] without JSPI
 * @property {Uint8Array} [frames] its unwound locals, if another task has needed their place
 */

/** @type {Task | null | undefined} null for a call that cannot wait, and undefined for none */
export let running;

/** @type {Record<string, any>} the instance's own exports, which `wasm` has wrapped */
export let bare;

/** @param {typeof running} task */
export const setRunning = (task) => {
  running = task;
};

/** @param {typeof bare} exports */
export const setBare = (exports) => {
  bare = exports;
};
