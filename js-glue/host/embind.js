// embind's functions, constants and enums.

import { UTF8ToString } from "../api/utf8.js";
import { functionName } from "../bind/descriptions.js";
import { refuse } from "../bind/errors.js";
import { expose, named, put } from "../bind/names.js";
import { addOverload } from "../bind/overloads.js";
import { register, registrationOf, typeAt, whenBound } from "../bind/registry.js";
import { keepSlot } from "../bind/slots.js";
import { NULLABLE } from "../bind/uses.js";

/** @type {(name: number, signature: number, context: number) => void} */
export const __bind_function = (name, signature, context) => {
  const text = functionName(name);
  addOverload(Module, text, text, signature, context, "function");
};

/** @type {(name: number, type: number, slot: number) => void} */
export const __bind_constant = (name, type, slot) => {
  const text = UTF8ToString(name);
  const read = keepSlot(slot);
  whenBound(() => expose(text, read(typeAt(type))));
};

/** TypeScript's types mean nothing at run time; js-glue/build/describe-embind.js reads them. */
export const __bind_typescript = () => {};

// The order of `enum_value_type`.
const AS_OBJECT = 0;
const AS_NUMBER = 1;

/** @type {(key: number, name: number, representation: number) => void} */
export const __bind_enum = (key, name, representation) => {
  const text = UTF8ToString(name);
  const isObject = representation == AS_OBJECT;
  /** @type {Record<number, any>} what JavaScript has for each number */
  const values = {};
  /** @type {Map<unknown, number>} */
  const numbers = new Map();
  /** @type {any} */
  const holder = isObject
    ? Object.assign(
        named(function () {}, text),
        { values },
      )
    : {};

  /** @type {(number: number, enumerator?: string) => unknown} */
  const enumerate = (number, enumerator) => {
    const value = isObject
      ? (values[number] ??= Object.create(holder.prototype, { value: { value: number } }))
      : representation == AS_NUMBER
        ? number
        : (enumerator ?? values[number] ?? number);
    if (enumerator) {
      values[number] ??= value;
      numbers.set(value, number);
      put(holder, enumerator, value);
    }
    return value;
  };
  /** @param {any} value */
  const toWire = (value) => {
    if (typeof value == "number") return value;
    if (isObject && value instanceof holder) return value.value;
    return numbers.get(value) ?? refuse(`a value of ${text}`, value);
  };
  expose(text, holder);
  register(key, {
    enumerate,
    use: (uses) => (uses & NULLABLE ? undefined : { toWire, fromWire: enumerate, wire: "f64" }),
  });
};

/** @type {(key: number, name: number, number: number) => void} */
export const __bind_enumerator = (key, name, number) => {
  registrationOf(key).enumerate(number, UTF8ToString(name));
};
