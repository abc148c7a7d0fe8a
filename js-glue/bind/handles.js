// The table through which C++ refers to JavaScript values.

import { owe } from "./loans.js";

/** @type {any[]} by handle; 0 is no handle, and the next four are `FixedValue` in bind/host.h */
const values = [undefined, undefined, null, true, false];
const FIXED = 5;
/** @type {number[]} */
const vacant = [];

/** @param {number} handle */
export const toValue = (handle) => values[handle];

/**
 * @param {unknown} value
 * @returns {number} a handle, which has to be dropped
 */
export const toHandle = (value) => {
  if (value === undefined) return 1;
  if (value === null) return 2;
  if (typeof value == "boolean") return value ? 3 : 4;
  const handle = vacant.pop() ?? values.length;
  values[handle] = value;
  return handle;
};

/**
 * Drops a handle.
 * @param {number} handle
 * @returns {any} its value
 */
export const takeValue = (handle) => {
  const value = values[handle];
  if (handle >= FIXED) {
    values[handle] = undefined;
    vacant.push(handle);
  }
  return value;
};

/**
 * @param {unknown} value
 * @returns {number} a handle that is good until the current call ends
 */
export const lendHandle = (value) => owe(takeValue, toHandle(value));

export const countHandles = () => values.length - FIXED - vacant.length;

/** @type {import("./types.js").Type} */
export const anyType = { toWire: lendHandle, fromWire: takeValue };
