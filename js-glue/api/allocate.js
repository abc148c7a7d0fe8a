// The old way to copy bytes into memory.

import { allocate as allocateOnHeap } from "../runtime/allocate.js";
import { stackAlloc } from "../runtime/stack.js";
import { heapBytes } from "../runtime/views.js";

export const ALLOC_NORMAL = 0;
export const ALLOC_STACK = 1;

/**
 * @param {ArrayLike<number>} bytes
 * @param {number} where ALLOC_NORMAL gives an address for `free`
 */
export const allocate = (bytes, where) => {
  // They may be a view of the memory, which malloc can detach.
  const copy = Uint8Array.from(bytes);
  const address = (where == ALLOC_STACK ? stackAlloc : allocateOnHeap)(copy.length);
  heapBytes().set(copy, address);
  return address;
};
