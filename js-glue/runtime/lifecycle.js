// How a program ends: by returning, by exit(), or by a crash.
//
// A JavaScript `throw` through wasm frames would run C++ destructors, and a trap does not. So C
// records here why it is leaving, and then traps.

import { describeFailure } from "./causes.js";
import { fs } from "./environment.js";
import { traceOf } from "./frames.js";
import { wasm } from "./instance.js";
import { endPartialLines, printLine } from "./lines.js";
import { refreshLiveValues } from "./live-values.js";
import { withSourceLines } from "./source-lines.js";

/** @type {number | undefined} set once the runtime has shut down */
export let exitStatus;
/** @type {boolean | undefined} set once nothing scheduled may run any more */
export let hasStopped;
/** @type {string | undefined} set between abort() and its report */
export let abortReason;
/** @type {unknown} the C++ exception that last reached JavaScript */
export let escapedException;
/** @type {boolean | undefined} set while C leaves `main` without ending the program */
let isUnwinding;

/** @type {boolean | undefined} */
let hasPublishedFailure;

/** @type {string | undefined} where another thread was when it crashed */
let threadFrames;
/** @type {(() => void) | undefined} */
let stopThreads;

/** What the program will exit with when its last timer has run. */
let pendingStatus = 0;
/** How many timers, and the like, keep the runtime from shutting down. */
export let holds = 0;
/** @type {Map<number, () => void>} what cancels each of them, by id */
export const pending = /* @__PURE__ */ new Map();

/** @param {number} change */
export const addHolds = (change) => {
  holds += change;
};

/** @param {number} status */
export const recordExit = (status) => {
  exitStatus = status;
};

/** @param {string} [reason] */
export const recordAbort = (reason) => {
  abortReason = reason;
};

/**
 * @param {string} reason
 * @param {string} frames
 */
export const recordThreadFailure = (reason, frames) => {
  abortReason = reason;
  threadFrames = frames;
};

/** @param {() => void} action */
export const whenStopped = (action) => {
  stopThreads = action;
};

/** @param {unknown} exception */
export const recordException = (exception) => {
  escapedException = exception;
};

export const recordUnwind = () => {
  isUnwinding = true;
};

/**
 * Whether this is the trap by which C returns to the event loop. The stack pointer then stays where
 * it is, so that the locals of `main` live on.
 * @param {any} error
 */
export const isUnwind = (error) => {
  if (isUnwinding) Object.assign(error, { name: "", message: "unwind", isUnwind: true });
  isUnwinding = false;
  return error?.isUnwind;
};

const stop = () => {
  hasStopped = true;
  if (THREADS) stopThreads?.();
  if (CAN_SCHEDULE) for (const cancel of pending.values()) cancel();
  if (INTERACTIVE) refreshLiveValues?.();
};

/** @param {number} status */
export const publishStatus = (status) => {
  if (CAN_WRITE) endPartialLines();
  // An instance that succeeds must not hide the failure of its host, or of another instance.
  if (MODULARIZE && !status && !hasPublishedFailure) return;
  if (MODULARIZE) hasPublishedFailure = !!status;
  if (FOR_NODE && fs) process.exitCode = status;
};

/**
 * Tells the host that C has run its exit handlers.
 * @param {number} status
 */
export const reportExit = (status) => {
  if (INTERACTIVE || CAN_SCHEDULE) {
    if (hasStopped) return;
    exitStatus = status;
    stop();
  }
  publishStatus(status);
  Module.onExit?.(status);
};

/**
 * Shuts the runtime down if nothing can call in again, and otherwise only flushes.
 * @param {number} status what `main` returned
 */
export const finishMain = (status) => {
  if (EXITS_WHEN_IDLE && !(CAN_SCHEDULE && holds) && !Module.noExitRuntime) {
    wasm.__kiln_finalize();
    reportExit(status);
  } else {
    if (CAN_SCHEDULE) pendingStatus = status;
    wasm.__kiln_flush();
    publishStatus(status);
    if (FOR_PAGE && !(CAN_SCHEDULE && holds)) Module.onMainReturned?.(status);
  }
};

/** To be called after a scheduled callback, which may have been the last. */
export const exitIfIdle = () => {
  if ((EXITS_WHEN_IDLE || FOR_PAGE) && !hasStopped && !holds) finishMain(pendingStatus);
};

/**
 * Writes out what C had buffered when it failed.
 * @param {number} [stackPointer] to go back to first
 */
export const flushAfterFailure = (stackPointer) => {
  try {
    if (!INTERACTIVE || stackPointer) wasm.__stack_pointer.value = stackPointer;
    // A thread that crashed has flushed, and keeps its locks.
    if (!THREADS || threadFrames === undefined) wasm.__kiln_flush();
  } catch {
    // Either there is no instance or the failure damaged stdio. The first error matters more.
  }
  if (CAN_WRITE) endPartialLines();
};

/**
 * @param {string} reason
 * @param {any} error its stack shows where the program was
 * @returns {string} the message
 */
export const reportAbort = (reason, error) => {
  if (INTERACTIVE || CAN_SCHEDULE) {
    abortReason = undefined;
    stop();
  }
  const message = `Aborted(${reason})`;
  if (PRINTS_FRAMES) {
    const trace = threadFrames ?? traceOf(reason, error);
    printLine(2, message + (SOURCE_LINES ? withSourceLines(trace) : trace));
  } else {
    printLine(2, message);
  }
  Module.onAbort?.(reason);
  return message;
};

/**
 * Has C++ report an exception that nothing caught.
 * @param {unknown} error
 * @returns {unknown} the trap that this ends in, or any other error as it is
 */
export const terminateIfUncaught = (error) => {
  try {
    if (error instanceof WebAssembly.Exception) {
      escapedException = error;
      wasm.__kiln_uncaught();
    }
  } catch (trap) {
    error = trap;
  }
  return error;
};

/**
 * The same where exception handling has been stripped, which makes a trap of each `throw`.
 * @param {unknown} error
 */
export const terminateIfThrowing = (error) => {
  try {
    wasm?.__kiln_terminate_if_throwing();
  } catch (trap) {
    error = trap;
  }
  return error;
};

/**
 * Deals with whatever ended a call that the runtime itself made into the wasm.
 * @param {unknown} error
 * @returns {string | undefined} the message, if the program crashed
 */
export const settle = (error) => {
  if (CAN_SCHEDULE && isUnwind(error)) {
    wasm.__kiln_flush();
    return;
  }
  if (CAN_THROW) error = terminateIfUncaught(error);
  if (THROWS_BY_TRAP) error = terminateIfThrowing(error);
  if (CAN_EXIT && exitStatus !== undefined) {
    reportExit(exitStatus);
    return;
  }
  // Such an abort has already been reported.
  if (
    (INTERACTIVE || HAS_UNDEFINED_FUNCTIONS || CAN_SUSPEND) &&
    /** @type {any} */ (error)?.isAbort
  ) {
    return /** @type {Error} */ (error).message;
  }

  const reason = CAN_ABORT ? (abortReason ?? describeFailure(error)) : describeFailure(error);
  flushAfterFailure(STACK_SIZE);
  return reportAbort(reason, error);
};
