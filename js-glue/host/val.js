// emscripten::val. Values come and go as handles; bind/host.h has the declarations.

import { UTF8ToString } from "../api/utf8.js";
import { UTF16ToString, UTF32ToString } from "../api/wide-strings.js";
import { wordAt } from "../bind/descriptions.js";
import { takeValue, toHandle, toValue } from "../bind/handles.js";
import { repay } from "../bind/loans.js";
import { typeAt } from "../bind/registry.js";
import { answer, readSlot, SLOT_SIZE } from "../bind/slots.js";
import { numbersAt } from "../bind/typed-arrays.js";

/** @typedef {(...args: number[]) => any} Import */

const ARGUMENT_SIZE = 2 * SLOT_SIZE;

/** @param {number} address of an `Argument` */
const readArgument = (address) => {
  const type = wordAt(address, 0);
  return type ? readSlot(typeAt(type), address + SLOT_SIZE) : toValue(wordAt(address, 2));
};

/** @type {(address: number, count: number) => any[]} */
const readArguments = (address, count) => {
  const args = [];
  for (let i = 0; i < count; i++) args.push(readArgument(address + i * ARGUMENT_SIZE));
  return args;
};

export { repay as __val_release };

/** @type {Import} */
export const __val_copy = (value) => toHandle(toValue(value));

export { takeValue as __val_drop };

/** @type {Import} */
export const __val_from = (argument) => toHandle(readArgument(argument));

/** @type {Import} */
export const __val_from_utf8 = (text, size) => toHandle(UTF8ToString(text, size >>> 0, true));

/** @type {Import} */
export const __val_from_units = (text, size, width) =>
  toHandle((width == 2 ? UTF16ToString : UTF32ToString)(text, size * width, true));

/** @type {Import} */
export const __val_from_numbers = (data, size, element, isCopy) => {
  const view = numbersAt(element, data, size);
  return toHandle(isCopy ? view.slice() : view);
};

export const __val_new_array = () => toHandle([]);
export const __val_new_object = () => toHandle({});
export const __val_global = () => toHandle(globalThis);
export const __val_module = () => toHandle(Module);

/** @type {Import} */
export const __val_as = (value, type, result) => answer(typeAt(type), result, toValue(value));

/** @type {Import} */
export const __val_copy_numbers = (from, data, size, element) =>
  numbersAt(element, data, size).set(toValue(from));

/** @type {Import} */
export const __val_get = (object, key) => {
  const name = readArgument(key);
  return toHandle(toValue(object)[name]);
};

/** @type {Import} */
export const __val_set = (object, keyAndValue) => {
  const [key, value] = readArguments(keyAndValue, 2);
  toValue(object)[key] = value;
};

/** @type {Import} */
export const __val_delete = (object, key) => {
  const name = readArgument(key);
  return Reflect.deleteProperty(toValue(object), name);
};

/** @type {Import} */
export const __val_call = (target, address, count) => {
  const args = readArguments(address, count);
  return toHandle(toValue(target)(...args));
};

/** @type {Import} */
export const __val_call_method = (object, name, address, count) => {
  const args = readArguments(address, count);
  const [self, text] = [toValue(object), UTF8ToString(name)];
  const method = self[text];
  if (typeof method != "function") throw TypeError(`the value has no method ${text}`);
  return toHandle(Reflect.apply(method, self, args));
};

/** @type {Import} */
export const __val_construct = (target, address, count) => {
  const args = readArguments(address, count);
  return toHandle(new (toValue(target))(...args));
};

/** @type {((left: any, right: any) => boolean)[]} in the order of `Comparison` */
const COMPARISONS = [
  (left, right) => left == right,
  (left, right) => left === right,
  (left, right) => left < right,
  (left, right) => left <= right,
  (left, right) => left > right,
  (left, right) => left >= right,
  (left, right) => left instanceof right,
  (left, right) => left in right,
];

/** @type {Import} */
export const __val_compare = (left, right, comparison) =>
  COMPARISONS[comparison](toValue(left), toValue(right));

/** @type {((value: unknown) => boolean)[]} in the order of `Test` */
const TESTS = [
  (value) => !value,
  (value) => typeof value == "number",
  (value) => typeof value == "string",
  (value) => Array.isArray(value),
];

/** @type {Import} */
export const __val_test = (value, test) => TESTS[test](toValue(value));

/** @type {Import} */
export const __val_typeof = (value) => toHandle(typeof toValue(value));

/** @type {Import} */
export const __val_throw = (value) => {
  throw toValue(value);
};

/** @param {number} value (the driver makes this an import that may wait) */
export const __val_await = async (value) => toHandle(await toValue(value));

/** @type {Import} */
export const __val_iterate = (iterable) => toHandle(toValue(iterable)[Symbol.iterator]());

/** @type {Import} */
export const __val_next = (iterator) => {
  const { done, value } = toValue(iterator).next();
  return done ? 0 : toHandle(value);
};

/** @type {Import} */
export const __bind_call_back = (callback, slots) => toValue(callback)(slots >>> 0);
