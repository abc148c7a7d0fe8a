// Waiting by JavaScript Promise Integration: the engine sets the wasm's stack aside. It tells
// JavaScript nothing until a later microtask, so tiny modules around each entry and each import
// report at once that a task has ended or resumed.

import { assemble, number } from "../runtime/assemble.js";
import { callImport } from "./imports.js";
import * as op from "./opcodes.js";
import { createTask } from "./stacks.js";
import { running } from "./state.js";
import { failTask, finishTask, pause, switchIn, switchOut, throwing } from "./tasks.js";

/** @typedef {import("./state.js").Task} Task */
/** @typedef {(...args: any[]) => any} Callable */

/** @param {string} signature */
const parameters = (signature) =>
  [...signature.slice(1)].flatMap((_, index) => [op.LOCAL_GET, ...number(index)]);

/**
 * Calls the target (import 0), and then `returned` (1) with its result or else `threw` (2). The
 * second function throws again what it threw.
 * @param {string} signature
 */
const assembleEntry = (signature) =>
  assemble(
    [signature, "v" + signature[0].replace("v", ""), "v", "v" + signature.slice(1), "v"],
    [
      [
        ...[op.BLOCK, op.EXNREF, op.TRY_TABLE, op.NO_RESULT, 1, op.CATCH_ALL_REF, 0],
        ...[...parameters(signature), op.CALL, 0, op.CALL, 1, op.END, op.RETURN, op.END],
        ...[op.GLOBAL_SET, 0, op.CALL, 2],
      ],
      [op.GLOBAL_GET, 0, op.THROW_REF],
    ],
    [[op.EXNREF, 1, op.REF_NULL, op.EXNREF, op.END]],
  );

/**
 * Calls `begin` (import 0), `suspend` (1) if that says so, and `conclude` (2) with its result.
 * @param {string} signature
 */
const assembleImport = (signature) =>
  assemble(
    ["i" + signature.slice(1), "e", signature[0] + "e", signature],
    [
      [
        ...[...parameters(signature), op.CALL, 0],
        ...[op.IF, op.EXTERNREF, op.CALL, 1, op.ELSE, op.REF_NULL, op.EXTERNREF, op.END],
        ...[op.CALL, 2],
      ],
    ],
  );

/** @type {Record<string, ReturnType<typeof assemble>>} by signature */
const entries = {};

const runningTask = () => /** @type {Task} */ (running);

/** @param {unknown} value */
const returned = (value) => {
  const task = runningTask();
  finishTask(task);
  task.result = () => value;
};

/** @type {(target: Callable, signature: string) => Callable} */
const makeStart = (target, signature) => {
  const threw = () => {
    try {
      rethrow();
    } catch (error) {
      const task = runningTask();
      task.result = throwing(failTask(task, error));
    }
  };
  entries[signature] ??= assembleEntry(signature);
  const [, , , call, rethrow] = entries[signature](target, returned, threw);
  return WebAssembly.promising(call);
};

/** @type {(target: Callable, signature: string) => Callable} */
export const promisingEntry = (target, signature) => {
  /** @type {Callable | undefined} */
  let start;
  return (...args) => {
    start ??= makeStart(target, signature);
    const task = createTask();
    let promise;
    try {
      switchIn(task);
      promise = start(...args);
    } catch (error) {
      throw failTask(task, error);
    }
    if (task.result) return task.result();
    // It is still running only if it has trapped.
    switchOut(task);
    return promise.then(
      () => task.result?.(),
      (/** @type {unknown} */ trap) => Promise.reject(failTask(task, trap)),
    );
  };
};

/** @type {unknown} what the last import gave, if it did not wait */
let immediate;

const suspend = () => new Promise((resume) => pause(runningTask(), resume));

/** @param {Task | null} task one that has waited */
const conclude = (task) => {
  if (!task) return immediate;
  // Another has trapped, and its promise has yet to say so.
  if (running) switchOut(running);
  switchIn(task);
  return task.outcome?.();
};

/** @type {(target: Callable, signature: string) => Callable} */
export const suspendingImport = (target, signature) => {
  // The wasm still loads without JSPI, so that start-up can say what is missing.
  if (!WebAssembly.Suspending) return target;
  /** @type {Callable} */
  const begin = (...args) => {
    immediate = callImport(target, args);
    return !!running?.wait;
  };
  return assembleImport(signature)(begin, new WebAssembly.Suspending(suspend), conclude)[3];
};
