import { reusePointer, watchPointer } from "../blocking/entries.js";
import { wasm } from "./instance.js";

/** @type {((...args: any[]) => any)[]} by pointer, since reading the table itself is slow */
const functions = [];

/** @type {Map<number, [(...args: any[]) => any, string]>} what `addFunction` got, by pointer */
export const addedFunctions = /* @__PURE__ */ new Map();

/** @param {number} pointer to a C function */
export const functionAt = (pointer) =>
  (functions[pointer] ??= CAN_SUSPEND
    ? watchPointer(wasm.__indirect_function_table.get(pointer), pointer)
    : wasm.__indirect_function_table.get(pointer));

/**
 * @param {number} pointer
 * @param {((...args: any[]) => any) | null} target a wasm function
 */
export const setFunctionAt = (pointer, target) => {
  wasm.__indirect_function_table.set(pointer, CAN_SUSPEND ? reusePointer(pointer, target) : target);
  delete functions[pointer];
};
