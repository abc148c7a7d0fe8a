// The life of a call that may wait, whichever mechanism sets it aside.

import { wasm } from "../runtime/instance.js";
import { hasStopped, isUnwind } from "../runtime/lifecycle.js";
import { hold, release } from "../runtime/schedule.js";
import { STACK_OVERFLOW } from "../runtime/stack.js";
import { heapWords } from "../runtime/views.js";
import { checkStack, hasOverflowed, releaseStack } from "./stacks.js";
import { bare, running, setRunning } from "./state.js";

/** @typedef {import("./state.js").Task} Task */

/**
 * Tasks may wait inside `catch` blocks, and leave them in any order.
 * @param {Task} task
 */
const swapExceptions = ({ exceptions }) => {
  const index = !UNWINDS && bare.__cxa_get_globals?.() >>> 2;
  if (!index) return;
  const words = heapWords();
  for (const i of [0, 1]) [exceptions[i], words[index + i]] = [words[index + i], exceptions[i]];
};

/** @param {Task} task */
export const switchIn = (task) => {
  task.outer = running;
  task.outerPointer = bare.__kiln_stack_save();
  task.wait = undefined;
  setRunning(task);
  bare.__kiln_stack_restore(task.pointer);
  swapExceptions(task);
};

/**
 * On the main stack the pointer stays below the task's frames, for other calls to go on from.
 * @param {Task} task
 */
export const switchOut = (task) => {
  if (running != task) return;
  setRunning(task.outer);
  task.pointer = bare.__kiln_stack_save();
  if (task.spare) bare.__kiln_stack_restore(task.outerPointer);
  swapExceptions(task);
};

/** @type {(error: unknown) => import("./state.js").Outcome} */
export const throwing = (error) => () => {
  throw error;
};

/**
 * Sets the running task aside until its wait is over, or for ever if the program stops first.
 * @param {Task} task
 * @param {(task: Task) => void} resume
 */
export const pause = (task, resume) => {
  switchOut(task);
  task.hold ??= hold(() => {});
  /** @param {Task["outcome"]} outcome */
  const wake = (outcome) => {
    task.outcome = outcome;
    if (!hasStopped) resume(task);
  };
  Promise.resolve(task.wait).then(
    (value) => wake(() => (task.replay ? task.replay(value) : value)),
    (error) => wake(throwing(error)),
  );
  wasm.__kiln_flush();
};

/** @type {(task: Task, keepsFrames: boolean) => void} */
const end = (task, keepsFrames) => {
  switchOut(task);
  if (task.hold) release(task.hold);
  releaseStack(task, keepsFrames);
};

/** @param {Task} task */
export const finishTask = (task) => {
  checkStack(task);
  end(task, false);
};

/**
 * @param {Task} task
 * @param {any} error
 */
export const failTask = (task, error) => {
  end(task, isUnwind(error));
  // Whoever reports it can no longer tell by the stack pointer.
  if (hasOverflowed(task) && error instanceof Error) error.message = STACK_OVERFLOW;
  return error;
};
