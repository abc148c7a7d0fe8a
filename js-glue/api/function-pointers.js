// JavaScript functions as C function pointers, and the other way round.

import { lower, raise } from "../fallback/integers.js";
import { assemble } from "../runtime/assemble.js";
import { guard } from "../runtime/boundary.js";
import { usesFallback } from "../runtime/environment.js";
import { wasm } from "../runtime/instance.js";
import { addedFunctions, functionAt, setFunctionAt } from "../runtime/table.js";

/** @typedef {(...args: any[]) => any} Callable */

/** @type {Record<string, ReturnType<typeof assemble>>} by signature */
const adapters = {};
/** @type {Map<Callable, Record<string, number>>} what was added, under each signature */
const pointers = /* @__PURE__ */ new Map();
/** @type {number[]} */
const freePointers = [];

/**
 * A module that imports a function and exports it again gives it a wasm type.
 * @param {Callable} target
 * @param {string} signature the result's letter, then the parameters'
 * @returns {Callable}
 */
const toWasmFunction = (target, signature) => {
  if (!/^[vipjfde][ipjfde]*$/.test(signature)) {
    throw TypeError(`addFunction needs a signature such as "vii", not ${signature}`);
  }
  if (HAS_FALLBACK && usesFallback) return raise(lower(target, signature), signature);
  return (adapters[signature] ??= assemble([signature]))(target)[0];
};

const growTable = () => {
  try {
    return wasm.__indirect_function_table.grow(1);
  } catch (cause) {
    throw Error("the function table cannot grow; link with -sALLOW_TABLE_GROWTH", { cause });
  }
};

/**
 * @param {Callable & {raw?: Callable}} target
 * @param {string} signature may be left out for one of the program's own exports
 * @returns {number} the same pointer each time, until it is removed
 */
export const addFunction = (target, signature = "") => {
  const known = pointers.get(target) ?? {};
  if (known[signature]) return known[signature];
  // Engines name a wasm function after its index.
  const isWasm =
    !signature &&
    (/^\d+$/.test(target.name) ||
      (CAN_SUSPEND && "inner" in target) ||
      (HAS_FALLBACK && usesFallback));
  const entry = target.raw ?? (isWasm ? target : toWasmFunction(target, signature));
  const pointer = freePointers.pop() ?? growTable();
  setFunctionAt(pointer, entry);
  pointers.set(target, known);
  addedFunctions.set(pointer, [target, signature]);
  return (known[signature] = pointer);
};

/** @param {number} pointer from `addFunction`; any other is left alone */
export const removeFunction = (pointer) => {
  const entry = addedFunctions.get(pointer);
  if (!entry) return;
  const [target, signature] = entry;
  const known = pointers.get(target) ?? {};
  delete known[signature];
  if (!Object.keys(known).length) pointers.delete(target);
  addedFunctions.delete(pointer);
  setFunctionAt(pointer, null);
  freePointers.push(pointer);
};

const callPointer = /* @__PURE__ */ guard(
  (pointer, args) => functionAt(pointer)(...args),
  "a function pointer",
);

/**
 * @param {string} signature unused, as the function knows its own type
 * @param {number} pointer
 * @param {unknown[]} args
 */
export const dynCall = (signature, pointer, args = []) => callPointer(pointer, args);

/** @type {(signature: string, pointer: number) => Callable} */
export const getDynCaller =
  (signature, pointer) =>
  (...args) =>
    callPointer(pointer, args);

export { functionAt as getWasmTableEntry };
