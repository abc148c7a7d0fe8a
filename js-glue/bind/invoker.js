// Calls a wasm function with converted arguments, without generating code.

import { enter, explain } from "../runtime/boundary.js";
import { loanMark, repay } from "./loans.js";

/** @typedef {import("./types.js").Callable} Callable */

/** @type {Callable} */
export const identity = (value) => value;

/**
 * @param {Callable} target
 * @param {string} name
 * @param {Callable} result converts what it returns
 * @param {(Callable | undefined)[]} converters one for each parameter; undefined where none is due
 * @returns {Callable}
 */
export const invoker = (target, name, result, converters) => {
  // Engines treat these as constants, and so inline the conversions. Wasm ignores spare arguments.
  const [toA, toB, toC, toD, toE, toF] = converters;
  /** @type {Callable} */
  const call =
    converters.length > 6
      ? (args) => target(...converters.map((convert, i) => (convert ?? identity)(args[i])))
      : (a, b, c, d, e, f) =>
          target(
            toA ? toA(a) : a,
            toB ? toB(b) : b,
            toC ? toC(c) : c,
            toD ? toD(d) : d,
            toE ? toE(e) : e,
            toF ? toF(f) : f,
          );

  /** @type {Callable} */
  const invoke = (a, b, c, d, e, f) => {
    const stackPointer = enter(name);
    const mark = loanMark;
    try {
      return result(call(a, b, c, d, e, f));
    } catch (error) {
      throw explain(error, stackPointer);
    } finally {
      if (loanMark != mark) repay(mark);
    }
  };
  return converters.length > 6 ? (...args) => invoke(args) : invoke;
};
