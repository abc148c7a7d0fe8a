// The stack in memory, which grows downwards.

import { wasm } from "./instance.js";
import { STACK_GUARD } from "./numbers.js";

export const STACK_OVERFLOW = `stack overflow; raise -sSTACK_SIZE from ${STACK_SIZE}`;

/** @returns {number} */
export const stackSave = () => wasm.__kiln_stack_save();

/**
 * @param {number} pointer from `stackSave`
 * @returns {void}
 */
export const stackRestore = (pointer) => wasm.__kiln_stack_restore(pointer);

/**
 * @param {number} size in bytes
 * @returns {number} a 16-aligned address, good until the stack is restored
 */
export const stackAlloc = (size) => {
  const address = size <= STACK_SIZE && wasm.__kiln_stack_alloc(size, STACK_GUARD);
  if (!address) throw RangeError(STACK_OVERFLOW);
  return address;
};
