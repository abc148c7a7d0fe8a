// Calls a wasm function with converted arguments, without generating code.

import { followCall } from "../blocking/endings.js";
import { assertRunning, enter, explain } from "../runtime/boundary.js";
import { extendLoans, loanMark, repay } from "./loans.js";

/** @typedef {import("./types.js").Callable} Callable */

/** @type {Callable} */
export const identity = (value) => value;

/** A call with more parameters passes them in an array. */
const MOST_PARAMETERS = 6;

/** @type {(target: Callable, converters: (Callable | undefined)[]) => Callable} */
const converting = (target, converters) => {
  if (converters.length > MOST_PARAMETERS) {
    return (args) => target(...converters.map((convert, i) => (convert ?? identity)(args[i])));
  }
  // V8 treats these as constants, unless they are undefined, and inlines the whole call if it is
  // short enough. Wasm ignores spare arguments.
  const [toA, toB, toC, toD, toE, toF] = Array.from(Array(6), (_, i) => converters[i] ?? null);
  if (converters.length <= 3) {
    return (a, b, c) => target(toA ? toA(a) : a, toB ? toB(b) : b, toC ? toC(c) : c);
  }
  return (a, b, c, d, e, f) =>
    target(
      toA ? toA(a) : a,
      toB ? toB(b) : b,
      toC ? toC(c) : c,
      toD ? toD(d) : d,
      toE ? toE(e) : e,
      toF ? toF(f) : f,
    );
};

/**
 * Converts what a call returned, or will return once it has waited.
 * @param {any} value
 * @param {Callable} result
 * @param {number} mark before the call's loans
 */
export const concludeCall = (value, result, mark = loanMark) =>
  CAN_SUSPEND && value instanceof Promise
    ? followCall(value.then(result).finally(extendLoans(mark)))
    : result(value);

/**
 * @param {Callable} target
 * @param {string} name
 * @param {Callable} result converts what it returns
 * @param {(Callable | undefined)[]} converters one for each parameter; undefined where none is due
 * @param {boolean} isInert whether the target is known to leave the stack pointer alone
 * @param {boolean} lends whether a converter may take a loan
 * @returns {Callable}
 */
export const invoker = (target, name, result, converters, isInert, lends) => {
  const call = converting(target, converters);
  /** @type {Callable} */
  const begin = isInert ? assertRunning : enter;

  /** @type {Callable} */
  const invoke = (a, b, c, d, e, f) => {
    const stackPointer = begin(name);
    const mark = lends ? loanMark : 0;
    try {
      if (CAN_SUSPEND) return concludeCall(call(a, b, c, d, e, f), result, lends ? mark : loanMark);
      return result(call(a, b, c, d, e, f));
    } catch (error) {
      throw explain(error, stackPointer);
    } finally {
      if (lends) repay(mark);
    }
  };
  return converters.length > MOST_PARAMETERS ? (...args) => invoke(args) : invoke;
};
