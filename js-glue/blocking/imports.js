// Calls an import that may wait: by returning a promise, or through `Asyncify.handleSleep`.

import { checkStack } from "./stacks.js";
import { running } from "./state.js";

/** @typedef {import("./state.js").Outcome} Outcome */
/** @typedef {(...args: any[]) => any} Callable */

/** @type {{promise?: Promise<unknown>, answer?: Outcome} | undefined} of the innermost import */
let current;

/** @type {(call: typeof current, target: Callable, args: unknown[]) => any} */
const callAs = (call, target, args) => {
  const outer = current;
  current = call;
  try {
    return target(...args);
  } finally {
    current = outer;
  }
};

/**
 * @param {Callable} target
 * @param {unknown[]} args
 * @returns {any} its result, unless it has given the running task a `wait`
 */
export const callImport = (target, args) => {
  /** @type {NonNullable<typeof current>} */
  const call = {};
  const result = callAs(call, target, args);
  const isPromise = typeof result?.then == "function";
  if (!isPromise && !call.promise) return result;
  if (!running) throw Error("the program cannot wait here, as in an exit handler or under FS");
  checkStack(running);
  running.wait = isPromise ? result : call.promise;
  // Code that goes on after handleSleep expects to be called again, and to get the value then.
  running.replay = isPromise ? undefined : (value) => callAs({ answer: () => value }, target, args);
};

/**
 * @param {(wakeUp: (value?: unknown) => void) => void} start
 * @returns {any} the value if `start` has it at once, and otherwise a promise of it
 */
export const handleSleep = (start) => {
  const call = current;
  if (!call) throw Error("only an import can wait; name this one in -sASYNCIFY_IMPORTS");
  if (call.answer) return call.answer();
  let early = /** @type {Outcome | undefined} */ (undefined);
  let wakeUp = (/** @type {unknown} */ value) => {
    early = () => value;
  };
  start((value) => wakeUp(value));
  return early ? early() : (call.promise = new Promise((resolve) => (wakeUp = resolve)));
};

/** @param {() => unknown} start */
export const handleAsync = (start) =>
  handleSleep((wakeUp) => {
    const promise = Promise.resolve(start());
    // Waking up with the promise, once it has settled, passes a rejection on.
    const settled = () => wakeUp(promise);
    promise.then(settled, settled);
  });
