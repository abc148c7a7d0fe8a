// The stacks in memory. A waiting task's frames stay where they are, as others may point into them,
// so a task that starts meanwhile, or inside another call, gets a stack of its own.

import { abort } from "../runtime/boundary.js";
import { STACK_GUARD } from "../runtime/numbers.js";
import { STACK_OVERFLOW } from "../runtime/stack.js";
import { heapWords } from "../runtime/views.js";
import { bare, running } from "./state.js";

/** @typedef {import("./state.js").Task} Task */

/** Only the main stack traps by itself. The others end in words that must not change. */
const CANARY = 0x6b696c6e;
const CANARY_WORDS = 128;

/** @type {Task | undefined} */
let mainStackOwner;
/** @type {number[]} */
const spares = [];

/**
 * @param {number} size
 * @param {string} setting that chooses it
 * @returns {number} the 16-aligned address of memory that is never freed
 */
export const reserveRoom = (size, setting) => {
  const address = bare.__kiln_reserve(size + 8) >>> 0;
  if (!address) throw RangeError(`no memory for a call that may wait; lower -s${setting}`);
  return address + (address & 8);
};

const makeSpare = () => {
  const spare = reserveRoom(STACK_SIZE, "STACK_SIZE");
  heapWords().fill(CANARY, spare / 4, spare / 4 + CANARY_WORDS);
  return spare;
};

/** @returns {Task} one that has a stack, and has yet to start */
export const createTask = () => {
  const spare = running !== undefined || mainStackOwner ? (spares.pop() ?? makeSpare()) : 0;
  const base = spare ? spare + STACK_SIZE : bare.__kiln_stack_save();
  const task = { spare, base, pointer: base, exceptions: [0, 0] };
  if (!spare) mainStackOwner = task;
  return task;
};

/**
 * @param {Task} task
 * @param {boolean} keepsFrames
 */
export const releaseStack = (task, keepsFrames) => {
  if (!task.spare) mainStackOwner = undefined;
  if (keepsFrames) return;
  if (task.spare) spares.push(task.spare);
  else bare.__kiln_stack_restore(task.base);
};

/** @param {Task} task one that is not running */
export const hasOverflowed = ({ spare, pointer }) =>
  spare ? pointer >>> 0 < spare : pointer < STACK_GUARD;

/** @param {Task} task */
export const checkStack = ({ spare }) => {
  if (!spare) return;
  const words = heapWords();
  for (let i = 0; i < CANARY_WORDS; i++) if (words[spare / 4 + i] != CANARY) abort(STACK_OVERFLOW);
};

/**
 * JavaScript that put arguments on the stack gives them back as soon as the call returns. If that
 * call is only waiting, this has to wait for its end.
 * @param {number} pointer
 */
export const restoreStack = (pointer) => {
  const owner = mainStackOwner;
  if (owner?.wait && pointer > owner.pointer && pointer <= STACK_SIZE) {
    owner.base = Math.max(owner.base, pointer);
    pointer = owner.pointer;
  }
  bare.__kiln_stack_restore(pointer);
};
