// What SAFE_HEAP and the sanitizer call, on the thread that failed a check.

import { copyText } from "../files/c-strings.js";
import { framesOf } from "../runtime/frames.js";
import { wasm } from "../runtime/instance.js";
import { recordAbort } from "../runtime/lifecycle.js";
import { STACK_GUARD } from "../runtime/numbers.js";
import { withSourceLines } from "../runtime/source-lines.js";

/** @param {string} reason */
const fault = (reason) => {
  // Otherwise it is a stack overflow, which is reported as such.
  if (wasm.__stack_pointer.value >= STACK_GUARD) recordAbort(reason);
  wasm.__kiln_debug_trap();
};

export const __host_segmentation_fault = () =>
  fault("segmentation fault: access through a null pointer, or beyond the heap");

export const __host_alignment_fault = () =>
  fault("alignment fault: access through a misaligned pointer; -sSAFE_HEAP=2 allows those");

export const __host_allow_misalignment = () => {};

/**
 * @param {number} address
 * @param {number} size
 */
export const __host_stack_trace = (address, size) => {
  const frames = framesOf(new WebAssembly.RuntimeError());
  return copyText(SOURCE_LINES ? withSourceLines(frames) : frames, address, size);
};
