// The program's surroundings, and its ways out.

import { programName, reserveEnvironment } from "../runtime/arguments.js";
import { findThrowSite } from "../runtime/frames.js";
import {
  abortReason,
  escapedException,
  recordAbort,
  recordException,
  recordExit,
} from "../runtime/lifecycle.js";
import { reserveString, textAt } from "../runtime/memory.js";
import { withSourceLines } from "../runtime/source-lines.js";

export const __host_exit = recordExit;

/**
 * @param {number} address of the reason, which is empty for a plain abort()
 * @param {number} length
 */
export const __host_abort = (address, length) =>
  recordAbort(abortReason ?? textAt(address, length));

export const __host_rethrow = () => {
  throw escapedException;
};

/**
 * Replaces the exception that `__host_rethrow` threw with an Error.
 * @param {number} type
 * @param {number} typeLength
 * @param {number} what
 * @param {number} whatLength
 */
export const __host_describe_exception = (type, typeLength, what, whatLength) => {
  const error = Object.assign(Error(textAt(what, whatLength)), { name: textAt(type, typeLength) });
  if (SOURCE_LINES) {
    const [frames] = findThrowSite?.()?.stack?.match(/^.*wasm-function[^]*/m) ?? [];
    if (frames) error.stack = `${error}\n${withSourceLines(frames)}`;
  }
  recordException(error);
};

export const __host_environ = reserveEnvironment;

export const __host_program_name = () => reserveString(programName());
