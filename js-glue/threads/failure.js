// An exit() or a crash on a worker, which the main thread has to make its own.

import { copyText } from "../files/c-strings.js";
import { describeFailure } from "../runtime/causes.js";
import { traceOf } from "../runtime/frames.js";
import { wasm } from "../runtime/instance.js";
import {
  abortReason,
  exitStatus,
  recordExit,
  recordThreadFailure,
  terminateIfUncaught,
} from "../runtime/lifecycle.js";
import { textAt } from "../runtime/memory.js";
import { onMainThread } from "./forward.js";

/** As in libc/src/threads/create.c. */
const SPARE_STACK = 16384;
const LONGEST_REPORT = 8192;

let spareTop = 0;
let stackSize = 0;

/**
 * @param {number} top
 * @param {number} limit
 */
export const switchStack = (top, limit) => {
  wasm.__set_stack_limits?.(top, limit);
  wasm.__stack_pointer.value = top;
  stackSize = top - limit;
};

/** @param {number} top of the stack to report on, as the thread's own may be full */
export const takeSpareStack = (top) => {
  spareTop = top;
};

export const exitProcess = /* @__PURE__ */ onMainThread((status) => process.exit(status));

const exitOnMainThread = /* @__PURE__ */ onMainThread(recordExit);

const abortOnMainThread = /* @__PURE__ */ onMainThread((address, reasonLength, length) =>
  recordThreadFailure(
    textAt(address, reasonLength),
    textAt(address + reasonLength, length - reasonLength),
  ),
);

/**
 * Does not return: the main thread ends this worker.
 * @param {unknown} error what stopped the thread
 * @param {string} [reason]
 */
export const endProgram = (error, reason) => {
  switchStack(spareTop, spareTop - SPARE_STACK);
  if (CAN_THROW) error = terminateIfUncaught(error);
  switchStack(spareTop - LONGEST_REPORT, spareTop - SPARE_STACK);
  if (exitStatus !== undefined) exitOnMainThread(exitStatus);

  reason ??= abortReason ?? describeFailure(error);
  try {
    // The main thread could not, where this one holds a lock.
    wasm.__kiln_flush();
  } catch {
    // The failure has damaged stdio. The first error matters more.
  }
  let frames = PRINTS_FRAMES ? traceOf(reason, error) : "";
  // The main thread looks the names up, which leaves room for more frames.
  if (SOURCE_LINES) frames = frames.replace(/^.*(wasm-function\S*\w).*/gm, "    at $1");
  const address = spareTop - LONGEST_REPORT;
  const reasonLength = copyText(reason, address, LONGEST_REPORT);
  abortOnMainThread(address, reasonLength, copyText(reason + frames, address, LONGEST_REPORT));
};

export const reportStackOverflow = () =>
  endProgram(
    new WebAssembly.RuntimeError(),
    `stack overflow in a thread; raise its stack size from ${stackSize}, with ` +
      "pthread_attr_setstacksize or -sDEFAULT_PTHREAD_STACK_SIZE",
  );
