// -sEMULATE_FUNCTION_POINTER_CASTS, for the pointers that `addFunction` makes.

import { addFunction } from "../api/function-pointers.js";
import { addedFunctions, functionAt } from "../runtime/table.js";

/** By the digits that driver/debug/cast_emulation.cpp gives them. */
const LETTERS = " vijfd";

/** @type {Record<string, number>} by the pointer and the signature that it is called with */
const casts = {};

/** @type {(value: any, letter: string) => number | bigint} */
const convert = (value, letter) => {
  if (typeof value != "bigint") return letter == "j" ? BigInt(Math.trunc(value) || 0) : (value ?? 0);
  return letter == "j" ? value : Number(BigInt.asIntN(32, value));
};

/**
 * It looks the pointer up at each call, since that may be removed and given out again.
 * @param {number} pointer
 * @param {string} result
 */
const converting =
  (pointer, result) =>
  (/** @type {any[]} */ ...args) => {
    const signature = addedFunctions.get(pointer)?.[1];
    if (signature) args = [...signature.slice(1)].map((letter, i) => convert(args[i], letter));
    return convert(functionAt(pointer)(...args), result);
  };

/**
 * @param {number} pointer
 * @param {number} digits the signature that it is about to be called with
 * @returns {number} a pointer of that type to the same function
 */
export const __host_cast_pointer = (pointer, digits) => {
  const own = addedFunctions.get(pointer)?.[1];
  if (own === undefined) return pointer;
  const signature = [...digits.toString(6)].map((digit) => LETTERS[+digit]).join("");
  if (signature == own.replaceAll("p", "i")) return pointer;
  return (casts[pointer + signature] ??= addFunction(converting(pointer, signature[0]), signature));
};
