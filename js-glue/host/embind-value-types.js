// embind's value objects and value arrays, which cross field by field.

import { UTF8ToString } from "../api/utf8.js";
import { refuse } from "../bind/errors.js";
import { owe } from "../bind/loans.js";
import { register, signatureAt, whenBound } from "../bind/registry.js";
import { NULLABLE, OWNED } from "../bind/uses.js";
import { functionAt } from "../runtime/table.js";

/**
 * @typedef {object} Field
 * @property {string | number} name
 * @property {boolean | undefined} isOptional
 * @property {(address: number) => unknown} get
 * @property {(address: number, value: unknown) => void} set
 */

/** @type {Map<number, ((index: number) => Field)[]>} of the types being bound, by key */
const unfinished = /* @__PURE__ */ new Map();

/**
 * @param {number} key
 * @param {number} name null for an element
 * @param {number} getter
 * @param {number} getterContext
 * @param {number} setter
 * @param {number} setterContext
 */
export const __bind_field = (key, name, getter, getterContext, setter, setterContext) => {
  const text = UTF8ToString(name);
  if (!unfinished.has(key)) unfinished.set(key, []);
  unfinished.get(key)?.push((index) => {
    const { thunk: read, result } = signatureAt(getter);
    const { thunk: write, parameters } = signatureAt(setter);
    const { toWire, isOptional } = parameters[1];
    return {
      name: name ? text : index,
      isOptional,
      get: (address) => result.fromWire(read(getterContext, address)),
      set: (address, value) => write(setterContext, address, toWire(value)),
    };
  });
};

/**
 * Follows the type's fields.
 * @type {(key: number, name: number, isArray: number, construct: number, destroy: number) => void}
 */
export const __bind_value_type = (key, name, isArray, construct, destroy) => {
  const text = UTF8ToString(name);
  const declared = unfinished.get(key) ?? [];
  unfinished.delete(key);
  const [create, discard] = [construct, destroy].map(functionAt);

  whenBound(() => {
    const fields = declared.map((resolve, index) => resolve(index));
    /** @param {any} value */
    const toWire = (value) => {
      if (Object(value) !== value) refuse(`a ${text}`, value);
      if (isArray && value.length != fields.length) {
        throw TypeError(`a ${text} has ${fields.length} elements, not ${value.length}`);
      }
      const address = owe(discard, create());
      for (const { name, isOptional, set } of fields) {
        if (!(isOptional || name in value)) throw TypeError(`this ${text} lacks the field ${name}`);
        set(address, value[name]);
      }
      return address;
    };
    /** @type {(address: number, uses: number) => unknown} */
    const read = (address, uses) => {
      /** @type {any} */
      const value = isArray ? [] : {};
      try {
        for (const { name, get } of fields) value[name] = get(address);
      } finally {
        if (uses & OWNED) discard(address);
      }
      return value;
    };
    register(key, {
      use: (uses) => (uses & NULLABLE ? undefined : { toWire, fromWire: (at) => read(at, uses) }),
    });
  });
};
