// Calls from users' JavaScript into the wasm, and what a failure looks like to the caller.

import { followCall } from "../blocking/endings.js";
import { describeFailure } from "./causes.js";
import { wasm } from "./instance.js";
import {
  abortReason,
  escapedException,
  exitStatus,
  flushAfterFailure,
  isUnwind,
  recordException,
  reportAbort,
  reportExit,
  terminateIfThrowing,
} from "./lifecycle.js";
import { withSourceLines } from "./source-lines.js";
import { stackRestore, stackSave } from "./stack.js";

/**
 * Rewords a trap. It stays the same object, because only a trap passes through wasm frames
 * further up without running their destructors.
 * @param {any} trap
 * @param {{name?: string, message: string, status?: number, isAbort?: boolean}} properties
 */
const reword = (trap, properties) => {
  const oldTitle = `${trap}`;
  const stack = trap.stack;
  Object.assign(trap, properties);
  trap.stack = stack?.replace(oldTitle, () => `${trap}`);
};

/** @param {unknown} error */
const addSourceLines = (error) => {
  if (error instanceof Error && error.stack) Reflect.set(error, "stack", withSourceLines(error.stack));
};

/** A module whose start function is `unreachable`. */
const TRAPPING_MODULE =
  "\0asm\x01\0\0\0\x01\x04\x01`\0\0\x03\x02\x01\0\x08\x01\0\n\x05\x01\x03\0\0\x0b";

/**
 * Stops the program from JavaScript, as abort() does from C.
 * @param {unknown} [reason]
 */
export const abort = (reason = "") => {
  try {
    if (HAS_FALLBACK) throw new WebAssembly.RuntimeError();
    const bytes = Uint8Array.from(TRAPPING_MODULE, (character) => character.charCodeAt(0));
    new WebAssembly.Instance(new WebAssembly.Module(bytes));
  } catch (trap) {
    flushAfterFailure();
    reword(trap, { message: reportAbort(`${reason}`, trap), isAbort: true });
    if (SOURCE_LINES) addSourceLines(trap);
    throw trap;
  }
};

/**
 * Stands in for a function that the link let pass as undefined.
 * @param {string} name
 */
export const undefinedFunction = (name) => () => abort(`undefined function: ${name}`);

/**
 * Lets C++ catch and destroy its exception, and gives an Error in its place.
 * @param {WebAssembly.Exception} exception
 */
const toError = (exception) => {
  recordException(exception);
  try {
    wasm.__kiln_describe_exception();
  } catch (other) {
    // Either it is a longjmp, on its way to a setjmp further up, or its destructor failed.
    return other;
  }
  return escapedException;
};

/**
 * Reports what the host must know of a failed call, and gives the error for its caller.
 * @param {unknown} error
 * @param {number} stackPointer as it was before the call, if that can move it
 */
export const explain = (error, stackPointer = stackSave()) => {
  if (CAN_SCHEDULE && isUnwind(error)) return error;
  if (THROWS_BY_TRAP) error = terminateIfThrowing(error);
  const isTrap =
    error instanceof WebAssembly.RuntimeError || (HAS_FALLBACK && error instanceof RangeError);
  const description = isTrap && describeFailure(error);
  stackRestore(stackPointer);
  if (CAN_THROW && error instanceof WebAssembly.Exception) return toError(error);
  if (SOURCE_LINES && !isTrap) addSourceLines(error);
  if (!description || /** @type {any} */ (error).isAbort) return error;

  if (CAN_EXIT && exitStatus !== undefined) {
    const message = `Program terminated with exit(${exitStatus})`;
    reword(error, { name: "ExitStatus", message, status: exitStatus });
    reportExit(exitStatus);
    return error;
  }
  flushAfterFailure();
  if (CAN_ABORT && abortReason !== undefined) {
    reword(error, { message: reportAbort(abortReason, error), isAbort: true });
  } else if (description != `${error}`) {
    reword(error, { message: description });
  }
  if (SOURCE_LINES) addSourceLines(error);
  return error;
};

/** @param {string} name of what is about to be called */
export const assertRunning = (name) => {
  if ((CAN_EXIT || EXITS_WHEN_IDLE) && exitStatus !== undefined) {
    throw Error(`${name} was called after the program exited with status ${exitStatus}`);
  }
};

/**
 * Begins a call from users' JavaScript.
 * @param {string} name of what is called
 * @returns {number} the stack pointer, for `explain`
 */
export const enter = (name) => {
  assertRunning(name);
  return stackSave();
};

/**
 * Wraps a wasm function for users' JavaScript to call.
 * @param {(...args: any[]) => any} target
 * @param {string} name
 * @returns {(...args: any[]) => any}
 */
export const guard =
  (target, name) =>
  (...args) => {
    const stackPointer = enter(name);
    try {
      return CAN_SUSPEND ? followCall(target(...args)) : target(...args);
    } catch (error) {
      throw explain(error, stackPointer);
    }
  };
