// The ways into and out of a program that can wait. A call that does wait returns a promise.

import { signaturesByPointer, wrapping } from "../runtime/wrapping.js";
import { promisingEntry, suspendingImport } from "./jspi.js";
import { restoreStack } from "./stacks.js";
import { running, setBare, setRunning } from "./state.js";
import { unwindingEntry, unwindingImport } from "./unwinding.js";

/** @typedef {(...args: any[]) => any} Callable */

/** @type {Map<string, string>} signatures, by name */
let waitingExports;
/** @type {Map<number, string>} */
let waitingPointers;

/**
 * Takes the functions from which the link found a way to a wait.
 * @param {Record<string, string>} exports
 * @param {Record<string, number[]>} pointers by signature
 */
export const setWaitingFunctions = (exports, pointers) => {
  waitingExports = new Map(Object.entries(exports));
  waitingPointers = signaturesByPointer(pointers);
};

/** @type {(target: Callable) => Callable} */
const plainEntry =
  (target) =>
  (...args) => {
    const outer = running;
    setRunning(null);
    try {
      return target(...args);
    } finally {
      setRunning(outer);
    }
  };

/** @type {(target: Callable, signature: string) => Callable} */
const waitingEntry = UNWINDS ? unwindingEntry : promisingEntry;

/** @type {(target: Callable, signature?: string) => Callable} */
const entry = (target, signature) => {
  const wrapper = signature ? waitingEntry(target, signature) : plainEntry(target);
  return Object.assign(wrapping(wrapper, target), { signature });
};

/** @param {Record<string, any>} exports */
export const watchExports = (exports) => {
  if (!UNWINDS && !WebAssembly.Suspending) {
    throw "this engine lacks JavaScript Promise Integration (JSPI), which the program needs to wait";
  }
  setBare(exports);
  /** @type {any} */
  const watched = { ...exports };
  for (const [name, value] of Object.entries(exports)) {
    if (value.call) watched[name] = entry(value, waitingExports.get(name));
  }
  watched.__kiln_stack_save = exports.__kiln_stack_save;
  watched.__kiln_stack_restore = restoreStack;
  return watched;
};

/** @type {(target: Callable, pointer: number) => Callable} */
export const watchPointer = (target, pointer) =>
  target && entry(target, waitingPointers.get(pointer));

/**
 * @param {number} pointer
 * @param {any} target what is to be there
 * @returns {any} the same, as the table takes it
 */
export const reusePointer = (pointer, target) => {
  waitingPointers.set(pointer, target?.signature);
  return target && "signature" in target ? target.inner : target;
};

/** @type {(target: Callable, signature: string) => Callable} */
export const waitingImport = UNWINDS ? unwindingImport : suspendingImport;
