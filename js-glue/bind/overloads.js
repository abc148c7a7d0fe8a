// embind's functions, which are told apart by their numbers of arguments.

import { functionAt } from "../runtime/table.js";
import { readSignature } from "./descriptions.js";
import { BindingError } from "./errors.js";
import { identity, invoker } from "./invoker.js";
import { claimName, named, put } from "./names.js";
import { signatureAt, whenBound } from "./registry.js";

/** @typedef {import("./types.js").Callable} Callable */
/** @typedef {{call: Callable, fewest: number}} Overload */

/** @type {bigint | undefined} */
let inertPointers;

/** @type {WeakMap<Callable, Overload[]>} by the number of parameters, for what a holder has */
const tables = /* @__PURE__ */ new WeakMap();

/**
 * @param {string} name
 * @param {number} signature
 * @param {number} context
 * @param {boolean} isMethod whether its first parameter is `this`
 * @returns {Overload}
 */
export const bindThunk = (name, signature, context, isMethod) => {
  const { thunk, result, parameters } = signatureAt(signature);
  const converters = parameters.map(({ toWire }) => (toWire == identity ? undefined : toWire));
  const target = thunk ? thunk.bind(null, context) : functionAt(context);
  const isInert =
    !thunk && !!(((inertPointers ??= BigInt(INERT_POINTERS)) >> BigInt(context)) & 1n);
  const lends = parameters.some((type) => !type.neverLends);
  const plain = invoker(target, name, result.fromWire, converters, isInert, lends);
  const invoke = result.adapt?.(plain) ?? plain;
  /** @type {Callable} */
  const call = isMethod
    ? /** @this {unknown} */ function (...args) {
        return invoke(this, ...args);
      }
    : invoke;
  const fewest = parameters.findLastIndex((type) => !type.isOptional) + 1 - +isMethod;
  return { call: named(call, name), fewest };
};

/**
 * @param {string} name
 * @param {Overload[]} table
 */
const dispatcher = (name, table) =>
  named(
    /**
     * @this {unknown}
     * @param {unknown[]} args
     */
    function (...args) {
      const count = args.length;
      const overload =
        table[count] ?? table.find((other, most) => most > count && other?.fewest <= count);
      if (overload) return overload.call.apply(this, args);
      const counts = Object.keys(table).join(" or ");
      throw new BindingError(`${name} was called with ${count} arguments, and takes ${counts}`);
    },
    name,
  );

/**
 * @param {any} holder
 * @param {string | symbol} key under which the holder has the function
 * @param {string} name for messages
 * @param {number} signature
 * @param {number} context
 * @param {"function" | "method" | "constructor"} kind
 */
export const addOverload = (holder, key, name, signature, context, kind) => {
  const isMethod = kind == "method";
  const count = readSignature(signature).types.length - 1 - +isMethod;
  const table = tables.get(Object.getOwnPropertyDescriptor(holder, key)?.value) ?? [];
  if (table[count]) throw new BindingError(`${name} is bound twice with ${count} parameters`);
  if (holder == Module && !table.length) claimName(name);

  /** @param {Overload} overload */
  const install = (overload) => {
    table[count] = overload;
    const checksCount = ASSERTIONS || kind == "constructor" || Object.keys(table).length > 1;
    const call = checksCount ? dispatcher(name, table) : overload.call;
    tables.set(Object.defineProperty(call, "length", { value: count }), table);
    put(holder, key, call);
  };
  whenBound(
    () => install(bindThunk(name, signature, context, isMethod)),
    (call) => install({ call, fewest: 0 }),
  );
};
