// Waiting by Binaryen's transform: the functions save their locals and return, and later are called
// again and find their way back.

import { heapBytes, heapWords } from "../runtime/views.js";
import { callImport } from "./imports.js";
import { createTask, reserveRoom } from "./stacks.js";
import { bare, running } from "./state.js";
import { failTask, finishTask, pause, switchIn } from "./tasks.js";

/** @typedef {import("./state.js").Task} Task */
/** @typedef {(...args: any[]) => any} Callable */

/** Two addresses: how far the locals that follow reach, and how far they may. */
const HEADER_SIZE = 8;

/** All tasks unwind into it. */
let buffer = 0;
/** @type {Task | undefined} the one whose locals it holds */
let occupant;

const usedSize = () => heapWords()[buffer / 4] - buffer - HEADER_SIZE;

/** @param {number} size */
const setUsedSize = (size) => {
  heapWords()[buffer / 4] = buffer + HEADER_SIZE + size;
  heapWords()[buffer / 4 + 1] = buffer + HEADER_SIZE + ASYNCIFY_STACK_SIZE;
};

/**
 * Gives the buffer to a task, with any locals that it has saved.
 * @param {Task} task
 */
const occupy = (task) => {
  buffer ||= reserveRoom(HEADER_SIZE + ASYNCIFY_STACK_SIZE, "ASYNCIFY_STACK_SIZE");
  const start = buffer + HEADER_SIZE;
  if (occupant == task) return buffer;
  if (occupant) occupant.frames = heapBytes().slice(start, start + usedSize());
  if (task.frames) heapBytes().set(task.frames, start);
  setUsedSize(task.frames?.length ?? 0);
  task.frames = undefined;
  occupant = task;
  return buffer;
};

/**
 * Says why a trap came while functions were unwinding or rewinding, and ends that.
 * @param {any} error
 */
const explainTrap = (error) => {
  const size = usedSize();
  error.message =
    size > ASYNCIFY_STACK_SIZE
      ? `a waiting call needs ${size} bytes for its locals; ` +
        `raise -sASYNCIFY_STACK_SIZE from ${ASYNCIFY_STACK_SIZE}`
      : "a function that cannot wait was called on the way to a wait; see -sASYNCIFY_ADD";
  occupant = undefined;
  setUsedSize(0);
  bare.asyncify_stop_unwind();
};

/**
 * Runs a task until it ends or waits.
 * @type {(task: Task, target: Callable, args: unknown[]) => any}
 */
const step = (task, target, args) => {
  try {
    task.isRewinding = !!task.wait;
    switchIn(task);
    if (task.isRewinding) bare.asyncify_start_rewind(occupy(task));
    const result = target(...args);
    if (task.wait) bare.asyncify_stop_unwind();
    else finishTask(task);
    return result;
  } catch (error) {
    if (occupant == task) explainTrap(error);
    throw failTask(task, error);
  }
};

/** @type {typeof step} */
const stepToEnd = (task, target, args) =>
  new Promise((resolve, reject) => {
    const resume = () => {
      try {
        const result = step(task, target, args);
        if (task.wait) pause(task, resume);
        else resolve(result);
      } catch (error) {
        reject(error);
      }
    };
    pause(task, resume);
  });

/** @type {(target: Callable) => Callable} */
export const unwindingEntry =
  (target) =>
  (...args) => {
    const task = createTask();
    const result = step(task, target, args);
    return task.wait ? stepToEnd(task, target, args) : result;
  };

/** @type {(target: Callable, signature: string) => Callable} */
export const unwindingImport =
  (target, signature) =>
  (...args) => {
    const task = running;
    // Only a function that was left out of the transform gets here while its callees unwind.
    if (task?.wait) throw Error();
    if (task?.isRewinding) {
      task.isRewinding = false;
      occupant = undefined;
      bare.asyncify_stop_rewind();
      return task.outcome?.();
    }
    const result = callImport(target, args);
    if (!task?.wait) return result;
    bare.asyncify_start_unwind(occupy(task));
    return signature[0] == "j" ? 0n : 0;
  };
