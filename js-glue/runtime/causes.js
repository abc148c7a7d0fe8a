// What an engine's error means in C. The patterns cover the words of V8, Firefox and Safari.

import { wasm } from "./instance.js";
import { STACK_GUARD } from "./numbers.js";
import { STACK_OVERFLOW } from "./stack.js";

/** @type {[RegExp, string][]} */
const TRAPS = [
  [/by zero/, "division by zero"],
  [/result unrepresentable|integer overflow/i, "integer overflow in a division"],
  [/float unrepresentable|invalid conversion|trunc/i, "a float is too large for its integer type"],
  [/null.* or .*signature/, "call through a null or mismatched function pointer"],
  [/null/, "call through a null function pointer"],
  [/signature/, "call through a mismatched function pointer"],
  [/table index|bounds call_indirect/, "call through a wild function pointer"],
  [/out of bounds/i, "access through a wild pointer"],
  [/unaligned/i, "atomic access through a misaligned pointer"],
];

/** LLD and LLVM put such a function in the place of a call that cannot be made. */
const MISMATCH_STUB = /^.*(signature_mismatch:|_bitcast_invalid).*wasm-function/m;

/** @param {any} error */
const inTermsOfC = (error) => {
  const meaning = !(error instanceof WebAssembly.RuntimeError)
    ? /call stack|recursion/.test(error) && "call stack overflow"
    : MISMATCH_STUB.test(`${error.stack}`)
      ? "call of a function whose definition has another type"
      : TRAPS.find(([pattern]) => pattern.test(error.message))?.[1];
  return meaning ? `${meaning} (${error})` : `${error}`;
};

/**
 * Says what stopped the wasm. Call it before the stack pointer is put back.
 * @param {any} error
 */
export const describeFailure = (error) =>
  wasm?.__stack_pointer.value < STACK_GUARD
    ? STACK_OVERFLOW
    : (PRINTS_FRAMES ? inTermsOfC(error) : error) +
      (/call stack|recursion/.test(error)
        ? "; this is the engine's call-depth limit"
        : MAY_MISMATCH && /^RuntimeError.*signature/.test(error)
          ? "; calls through cast pointers need -sEMULATE_FUNCTION_POINTER_CASTS"
          : "");
