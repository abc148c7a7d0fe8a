// Plain structs, and those that are only declared.

import { refuse } from "../bind/errors.js";
import { lend } from "../bind/loans.js";
import { named } from "../bind/names.js";
import { toAddress } from "../bind/numbers.js";
import { consumeSlots, optionalType, readSlot, SLOT_SIZE, writeSlot } from "../bind/slots.js";

/** @typedef {import("../bind/types.js").Type} Type */

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value == "object" && value !== null;

/**
 * @param {string} name
 * @param {() => [string, Type, Type, boolean?][]} describe gives each field's name, its types in
 *   and out, and whether it has a default. It is called late, as a struct may hold its own kind.
 * @returns {Type}
 */
export const recordType = (name, describe) => {
  /** @type {{key: string, offset: number, input: Type, output: Type}[] | undefined} */
  let known;
  const fields = () =>
    (known ??= describe().map(([key, input, output, hasDefault], index) => ({
      key,
      offset: index * SLOT_SIZE,
      input: hasDefault ? optionalType(input) : input,
      output,
    })));

  /** @param {number} address */
  const read = (address) => {
    /** @type {Record<string, unknown>} */
    const value = {};
    for (const { key, offset, output } of fields()) value[key] = readSlot(output, address + offset);
    return value;
  };
  return {
    toWire: (value) => {
      if (!isObject(value)) refuse(`a ${name}`, value);
      const address = lend(fields().length * SLOT_SIZE);
      for (const { key, offset, input } of fields()) {
        const field = value[key];
        if (field === undefined && !input.isOptional)
          throw TypeError(`this ${name} lacks the field ${key}`);
        writeSlot(input, address + offset, field);
      }
      return address;
    },
    fromWire: (address) => consumeSlots(address, read),
  };
};

/**
 * A pointer that only the library can follow, make or free.
 * @param {string} name
 * @returns {Type & {Handle: Function}}
 */
export const handleType = (name) => {
  class Handle {
    /** @param {number} address */
    constructor(address) {
      this.address = address;
    }

    get [Symbol.toStringTag]() {
      return name;
    }
  }
  const expected = `a ${name}`;
  return {
    Handle: named(Handle, name),
    toWire: (value) => (value instanceof Handle ? value.address : toAddress(value, expected)),
    fromWire: (address) => (address ? new Handle(address >>> 0) : null),
  };
};
