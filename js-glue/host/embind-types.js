// embind's kinds of type. Each is given the address of a description, once.

import { readType } from "../bind/descriptions.js";
import { anyType, takeValue } from "../bind/handles.js";
import { identity } from "../bind/invoker.js";
import * as numbers from "../bind/numbers.js";
import { defineType, refuseUnbound, registrationOf, typeAt } from "../bind/registry.js";
import { optionalType } from "../bind/slots.js";
import { cStringType, stringType, wideStringType } from "../bind/strings.js";
import { FLOAT64, INT64, UINT32 } from "../bind/typed-arrays.js";
import { alwaysAsync } from "../runtime/wrapping.js";

/** @typedef {(address: number) => void} Define */

/**
 * @param {number} element a code, which holds the size and whether there is a sign
 * @returns {(value: any) => number}
 */
const rangeCheck = (element) => {
  const count = 2 ** (8 << (element >> 1));
  const least = element & 1 ? 0 : -count / 2;
  const most = least + count - 1;
  return (value) => {
    if (!(numbers.toNumber(value) < least || value > most)) return value;
    throw TypeError(`${value} is outside the range of its C++ type, ${least} to ${most}`);
  };
};

/** @type {Define} */
export const __bind_number_type = (address) => {
  const element = readType(address).detail;
  const isReal = element == FLOAT64;
  defineType(address, {
    ...(isReal ? numbers.realType : element == UINT32 ? numbers.unsignedType : numbers.integerType),
    toWire: ASSERTIONS ? (isReal ? numbers.toNumber : rangeCheck(element)) : identity,
    neverLends: true,
  });
};

/** @type {Define} */
export const __bind_bigint_type = (address) =>
  defineType(
    address,
    readType(address).detail == INT64 ? numbers.bigIntegerType : numbers.bigUnsignedType,
  );

/** @type {Define} */
export const __bind_void_type = (address) => defineType(address, numbers.voidType);

/** @type {Define} */
export const __bind_boolean_type = (address) => defineType(address, numbers.booleanType);

/** @type {Define} */
export const __bind_string_type = (address) => defineType(address, stringType);

/** @type {Define} */
export const __bind_c_string_type = (address) => defineType(address, cStringType);

/** @type {Define} */
export const __bind_wide_string_type = (address) =>
  defineType(address, wideStringType(readType(address).detail));

/** @type {Define} */
export const __bind_any_type = (address) => defineType(address, anyType);

/** @type {Define} a memory_view only ever comes from C++ */
export const __bind_view_type = (address) =>
  defineType(address, { toWire: identity, fromWire: takeValue });

/** @type {Define} */
export const __bind_optional_type = (address) =>
  defineType(address, optionalType(typeAt(readType(address).target)));

/** @type {Define} for the result of a function that is bound with `async()` */
export const __bind_promised_type = (address) =>
  defineType(address, { ...typeAt(readType(address).target), adapt: alwaysAsync });

/** @type {Define} */
export const __bind_registered_type = (address) => {
  const { target, detail } = readType(address);
  defineType(address, registrationOf(target).use(detail) ?? refuseUnbound(target, "*"));
};
