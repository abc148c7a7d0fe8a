// Calls an exported C function by name, with strings and byte arrays as arguments.

import { refuse } from "../bind/errors.js";
import { identity, invoker } from "../bind/invoker.js";
import { lendText } from "../bind/lent-text.js";
import { toUnsigned } from "../bind/numbers.js";
import { lendNumbers, UINT8 } from "../bind/typed-arrays.js";
import { wasm } from "../runtime/instance.js";
import { alwaysAsync } from "../runtime/wrapping.js";
import { UTF8ToString } from "./utf8.js";

/** @typedef {import("../bind/types.js").Callable} Callable */

/** @type {Callable} */
const toCString = (text) =>
  typeof text == "string" ? lendText(text) : text ? refuse("a string or null", text) : 0;

/** @type {Callable} */
const toBytes = (array) => lendNumbers(UINT8, array);

/** @param {string | null} [type] */
const argumentConverter = (type) =>
  type == "string" ? toCString : type == "array" ? toBytes : undefined;

/** @param {string | null} [type] */
const resultConverter = (type) => {
  if (type == "array") throw TypeError('"array" cannot be a result, as its length is unknown');
  if (type == "string") return UTF8ToString;
  return type == "boolean" ? Boolean : type == "pointer" ? toUnsigned : identity;
};

/**
 * @param {string} name
 * @param {string | null | undefined} resultType
 * @param {(string | null)[] | null | undefined} argumentTypes
 * @returns {Callable}
 */
const wrap = (name, resultType, argumentTypes) => {
  if (!wasm) {
    throw Error(`${name} was called before the program loaded; wait for onRuntimeInitialized`);
  }
  const exported = Module["_" + name];
  if (typeof exported != "function") {
    throw Error(`${name} was not exported; add _${name} to -sEXPORTED_FUNCTIONS`);
  }
  const result = resultConverter(resultType);
  const converters = (argumentTypes ?? []).map(argumentConverter);
  if (result == identity && !converters.some(Boolean)) return exported;

  const target = exported.raw ?? exported;
  while (converters.length < target.length) converters.push(undefined);
  return invoker(target, "_" + name, result, converters, exported.raw === exported, true);
};

/**
 * @param {string} name without its underscore
 * @param {string | null} [resultType] "string", "boolean", "pointer", or anything else for as it is
 * @param {(string | null)[] | null} [argumentTypes] "string", "array", or else as it is
 * @param {unknown[]} [args]
 * @param {{async?: boolean}} [options] with `async`, the result is a promise even without a wait
 */
export const ccall = (name, resultType, argumentTypes, args, options) => {
  const call = wrap(name, resultType, argumentTypes);
  return (options?.async ? alwaysAsync(call) : call)(...(args ?? []));
};

/**
 * As `ccall`, but gives a function. That may be made before the program has loaded, and for a name
 * that is never called and so need not exist.
 * @param {string} name
 * @param {string | null} [resultType]
 * @param {(string | null)[] | null} [argumentTypes]
 * @param {{async?: boolean}} [options]
 * @returns {Callable}
 */
export const cwrap = (name, resultType, argumentTypes, options) => {
  if (options?.async) return alwaysAsync(cwrap(name, resultType, argumentTypes));
  if (wasm?.[name]) return wrap(name, resultType, argumentTypes);
  /** @type {Callable | undefined} */
  let wrapped;
  return (...args) => (wrapped ??= wrap(name, resultType, argumentTypes))(...args);
};
