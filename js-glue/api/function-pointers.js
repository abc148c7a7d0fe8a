// JavaScript functions as C function pointers, and the other way round.

import { guard } from "../runtime/boundary.js";
import { wasm } from "../runtime/instance.js";
import { functionAt, setFunctionAt } from "../runtime/table.js";

/** @typedef {(...args: any[]) => any} Callable */

/** @type {Record<string, number>} wasm's code for each letter of a signature */
const VALUE_TYPES = { i: 0x7f, p: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c, e: 0x6f };

/** @type {Record<string, WebAssembly.Module>} by signature */
const adapters = {};
/** @type {Map<Callable, Record<string, number>>} what was added, under each signature */
const pointers = /* @__PURE__ */ new Map();
/** @type {Map<number, [Callable, string]>} the same, by pointer */
const added = /* @__PURE__ */ new Map();
/** @type {number[]} */
const freePointers = [];

/** @param {number[]} items fewer than 16,384 */
const vector = (items) => [(items.length & 127) | 128, items.length >> 7, ...items];

/**
 * A module that imports one function and exports it again, which gives it a wasm type.
 * @param {string} signature the result's letter, then the parameters'
 */
const compileAdapter = (signature) => {
  if (!/^[vipjfde][ipjfde]*$/.test(signature)) {
    throw TypeError(`addFunction needs a signature such as "vii", not ${signature}`);
  }
  const [result, ...parameters] = [...signature].map((letter) => VALUE_TYPES[letter]);
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const types = vector([1, 0x60, ...vector(parameters), ...vector(result ? [result] : [])]);
  // Every name is empty.
  const imports = vector([1, 0, 0, 0, 0]);
  const exports = vector([1, 0, 0, 0]);
  return new WebAssembly.Module(
    Uint8Array.of(...header, 1, ...types, 2, ...imports, 7, ...exports),
  );
};

/**
 * @param {Callable} target
 * @param {string} signature
 */
const toWasmFunction = (target, signature) => {
  const adapter = (adapters[signature] ??= compileAdapter(signature));
  const { exports } = new WebAssembly.Instance(adapter, { "": { "": target } });
  return /** @type {Callable} */ (exports[""]);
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
  const isWasm = !signature && /^\d+$/.test(target.name);
  const entry = target.raw ?? (isWasm ? target : toWasmFunction(target, signature));
  const pointer = freePointers.pop() ?? growTable();
  setFunctionAt(pointer, entry);
  pointers.set(target, known);
  added.set(pointer, [target, signature]);
  return (known[signature] = pointer);
};

/** @param {number} pointer from `addFunction`; any other is left alone */
export const removeFunction = (pointer) => {
  const entry = added.get(pointer);
  if (!entry) return;
  const [target, signature] = entry;
  const known = pointers.get(target) ?? {};
  delete known[signature];
  if (!Object.keys(known).length) pointers.delete(target);
  added.delete(pointer);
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
