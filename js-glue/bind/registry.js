// Finds embind's types. Bindings come in any order, so one may have to wait for a type.

import { functionAt } from "../runtime/table.js";
import { cppName, readSignature, readType } from "./descriptions.js";
import { BindingError } from "./errors.js";

/** @typedef {import("./types.js").Type} Type */

/** @type {Map<number, Type>} by the address of the description */
const types = /* @__PURE__ */ new Map();
/** @type {Map<number, {use: (uses: number) => Type | undefined} & Record<string, any>>} by key */
const registered = /* @__PURE__ */ new Map();
/** @type {Map<number, (() => void)[]>} by the key that they wait for */
const waiting = /* @__PURE__ */ new Map();

/**
 * @param {number} address of the description, as an import gets it
 * @param {Type} type
 */
export const defineType = (address, type) => {
  types.set(address >>> 0, type);
};

/**
 * @param {number} address of the description
 * @returns {Type}
 */
export const typeAt = (address) => {
  const known = types.get(address >>> 0);
  if (known) return known;
  // The description names an import, so that only the kinds of type in use are in the glue.
  functionAt(readType(address).define)(address);
  return typeAt(address);
};

/**
 * @param {number} address
 * @returns {{thunk: any, result: Type, parameters: Type[]}} `thunk` is 0 for a direct call
 */
export const signatureAt = (address) => {
  const { thunk, types } = readSignature(address);
  const [result, ...parameters] = types.map(typeAt);
  return { thunk: thunk && functionAt(thunk), result, parameters };
};

/**
 * @param {number} key
 * @param {string} [use]
 * @returns {never}
 */
export const refuseUnbound = (key, use = "") => {
  const error = new BindingError(`the C++ type ${cppName(key)}${use} has no binding`);
  throw Object.assign(error, { name: "UnboundTypeError", key: key >>> 0 });
};

/** @param {number} key */
export const registrationOf = (key) => registered.get(key >>> 0) ?? refuseUnbound(key);

/**
 * @param {number} key
 * @param {ReturnType<typeof registrationOf>} registration
 */
export const register = (key, registration) => {
  if (registered.has(key >>> 0)) throw new BindingError(`${cppName(key)} is bound twice`);
  registered.set(key >>> 0, registration);
  for (const retry of waiting.get(key >>> 0) ?? []) retry();
  waiting.delete(key >>> 0);
};

/**
 * Runs `bind` now and, if it lacks a type, again when that is registered.
 * @param {() => void} bind
 * @param {(fail: () => never) => void} [meanwhile] is given a stand-in that names the type
 */
export const whenBound = (bind, meanwhile) => {
  try {
    bind();
  } catch (error) {
    const { key } = /** @type {any} */ (error);
    if (!key) throw error;
    meanwhile?.(() => {
      throw error;
    });
    if (registered.has(key)) return;
    if (!waiting.has(key)) waiting.set(key, []);
    waiting.get(key)?.push(() => whenBound(bind, meanwhile));
  }
};
