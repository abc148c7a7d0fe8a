// What JavaScript lends to C++ for the length of a call: memory, and anything else to be undone.
//
// Loans nest as calls do. Small ones come from an arena, which costs no call into the wasm and
// leaves its stack alone; large ones come from the heap.

import { allocate } from "../runtime/allocate.js";
import { wasm } from "../runtime/instance.js";
import { heapWords } from "../runtime/views.js";

const ARENA_SIZE = 16384;
const ALIGNMENT = 8;

let arena = 0;
/** Grows with each loan; `repay` takes an earlier value. It is also the offset in the arena. */
export let loanMark = 0;
/** @type {{mark: number, undo: (subject: any) => void, subject: unknown}[]} */
const debts = [];

/**
 * Has `undo(subject)` called when the current call ends.
 * @template T
 * @param {(subject: T) => void} undo
 * @param {T} subject
 */
export const owe = (undo, subject) => {
  debts.push({ mark: loanMark, undo, subject });
  loanMark += ALIGNMENT;
  return subject;
};

/** @param {number} address */
export const free = (address) => wasm.free(address);

/**
 * @param {number} size in bytes
 * @returns {number} an address that is good until the current call ends
 */
export const lend = (size) => {
  // Calls that wait do not end in the order that they began.
  if (CAN_SUSPEND || !(size < ARENA_SIZE - loanMark)) return owe(free, allocate(size));
  const address = (arena ||= allocate(ARENA_SIZE)) + loanMark;
  loanMark += (size + ALIGNMENT - 1) & -ALIGNMENT;
  return address;
};

/**
 * Lends the pair that C++ knows as `Lent`.
 * @param {number} data an address
 * @param {number} size in elements
 */
export const lendRange = (data, size) => {
  const address = lend(8);
  const words = heapWords();
  words[address >>> 2] = data;
  words[(address >>> 2) + 1] = size;
  return address;
};

/** @param {number} mark */
const payDebts = (mark) => {
  let failure;
  while (debts.length && debts[debts.length - 1].mark >= mark) {
    const { undo, subject } = /** @type {(typeof debts)[0]} */ (debts.pop());
    try {
      undo(subject);
    } catch (error) {
      failure ??= error;
    }
  }
  loanMark = mark;
  if (failure) throw failure;
};

/** @param {number} mark `loanMark` as it was before the loans to end */
export const repay = (mark) => {
  if (debts.length) payDebts(mark);
  else loanMark = mark;
};

/**
 * Takes loans out of the nesting, for a call that waits.
 * @param {number} mark as for `repay`
 * @returns {() => void} ends them
 */
export const extendLoans = (mark) => {
  const kept = debts.splice(debts.findLastIndex((debt) => debt.mark < mark) + 1);
  return () => {
    const now = loanMark;
    for (const { undo, subject } of kept) owe(undo, subject);
    repay(now);
  };
};
