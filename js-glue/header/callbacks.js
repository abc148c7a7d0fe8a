// JavaScript functions as std::function and as C function pointers.

import { addFunction } from "../api/function-pointers.js";
import { UTF8ToString } from "../api/utf8.js";
import { BindingError, refuse } from "../bind/errors.js";
import { lendHandle } from "../bind/handles.js";
import { identity } from "../bind/invoker.js";
import { owe } from "../bind/loans.js";
import { toAddress } from "../bind/numbers.js";
import { answer, readSlot, SLOT_SIZE } from "../bind/slots.js";

/** @typedef {import("../bind/types.js").Type} Type */
/** @typedef {import("../bind/types.js").Callable} Callable */
/** @typedef {{pointer: number, target: Callable | null, vacancies: Entry[]}} Entry in the table */

/** @type {(result: Type, ...parameters: Type[]) => Type} */
export const callbackType = (result, ...parameters) => ({
  toWire: (target) => {
    if (target === null) return lendHandle(null);
    if (typeof target != "function") refuse("a function", target);
    return lendHandle((/** @type {number} */ slots) => {
      const args = parameters.map((type, index) => readSlot(type, slots + (index + 1) * SLOT_SIZE));
      return answer(result, slots, target(...args));
    });
  },
  fromWire: identity,
});

/** @type {Type} a `const char*` that C passes to a function pointer */
export const borrowedStringType = {
  toWire: identity,
  fromWire: (address) => (address ? UTF8ToString(address) : null),
};

/** @param {Entry} entry */
const vacate = (entry) => {
  entry.target = null;
  entry.vacancies.push(entry);
};

class KeptCallback {
  /** @type {Map<Entry[], Entry> | null} for each parameter that it has been passed as */
  entries = new Map();

  /** @param {Callable} target */
  constructor(target) {
    this.target = typeof target == "function" ? target : refuse("a function", target);
  }

  delete() {
    this.entries?.forEach(vacate);
    this.entries = null;
  }
}

/** @param {Callable} target */
export const keepCallback = (target) => new KeptCallback(target);

/** @param {unknown} value */
export const isCallback = (value) => typeof value == "function" || value instanceof KeptCallback;

/**
 * Whether C keeps the pointer cannot be known, so a function is lent unless it comes from
 * `keepCallback`. Entries are reused, as making one takes a wasm instance.
 * @param {string} signature as for `addFunction`
 * @param {Type} result
 * @param {Type[]} parameters
 * @returns {Type}
 */
export const functionPointerType = (signature, result, ...parameters) => {
  /** @type {Entry[]} */
  const vacancies = [];

  const addEntry = () => {
    /** @type {Entry} */
    const entry = { pointer: 0, target: null, vacancies };
    entry.pointer = addFunction((...wires) => {
      const { target } = entry;
      if (target)
        return result.toWire(target(...parameters.map((type, i) => type.fromWire(wires[i]))));
      throw new BindingError(
        "C called a function that it was only lent; pass keepCallback(function)",
      );
    }, signature);
    return entry;
  };
  /** @param {Callable} target */
  const occupy = (target) => Object.assign(vacancies.pop() ?? addEntry(), { target });

  return {
    toWire: (value) => {
      if (typeof value == "function") return owe(vacate, occupy(value)).pointer;
      if (!(value instanceof KeptCallback)) return toAddress(value, "a function");
      const { entries, target } = value;
      if (!entries) throw new BindingError("this callback has been deleted");
      if (!entries.has(vacancies)) entries.set(vacancies, occupy(target));
      return entries.get(vacancies)?.pointer;
    },
    fromWire: identity,
  };
};
