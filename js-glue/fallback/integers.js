// In the fallback a 64-bit parameter is two numbers, and the high half of a result is a variable.
// Everything else deals in BigInt, as it does with wasm.

import { wrapping } from "../runtime/wrapping.js";

/** @typedef {(...args: any[]) => any} Callable */

/** The module's code replaces these with accessors of its own variable. */
export const highHalf = {
  get: () => 0,
  set: (/** @type {number} */ bits) => void bits,
};

/** @param {any} value */
const toInt32 = (value) => Number(BigInt.asIntN(32, value));

/** @param {any} value */
const halvesOf = (value) => [value, BigInt.asIntN(64, value) >> 32n].map(toInt32);

/** @type {(low: number, high: number) => bigint} */
const join = (low, high) => (BigInt(high | 0) << 32n) | BigInt(low >>> 0);

/**
 * One of the module's functions, as JavaScript calls it.
 * @type {(target: Callable, signature?: string) => Callable}
 */
export const raise = (target, signature) => {
  if (!signature) return target;
  const [result, ...letters] = signature;
  /** @type {Callable} */
  const call = (...args) => {
    const split = letters.flatMap((each, i) => (each == "j" ? halvesOf(args[i]) : [args[i]]));
    const value = target(...split);
    return result == "j" ? join(value, highHalf.get()) : value;
  };
  return wrapping(call, target, letters.length);
};

/**
 * A JavaScript function, as the module calls it.
 * @type {(target: Callable, signature?: string) => Callable}
 */
export const lower = (target, signature) => {
  if (!signature) return target;
  const [result, ...letters] = signature;
  return (...args) => {
    const value = target(
      ...letters.map((each) => (each == "j" ? join(args.shift(), args.shift()) : args.shift())),
    );
    if (result == "f") return Math.fround(value);
    if (result != "j") return result == "d" ? +value : value | 0;
    const [low, high] = halvesOf(value);
    highHalf.set(high);
    return low;
  };
};
