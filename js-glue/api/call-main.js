import { followMain } from "../blocking/endings.js";
import { invokeMain } from "../runtime/arguments.js";
import { enter, explain } from "../runtime/boundary.js";
import { exitStatus, finishMain } from "../runtime/lifecycle.js";
import { reserve } from "../runtime/memory.js";

// `main` may keep its arguments after it returns, so they last until the next call reuses the room.
let room = 0;
let capacity = 0;
let used = 0;

/** @type {typeof reserve} */
const makeRoom = (size) => {
  size += -size & 3;
  if (used + size > capacity) {
    capacity = 2 * (capacity + size);
    room = reserve(capacity);
    used = 0;
  }
  used += size;
  return room + used - size;
};

/**
 * @param {string[]} args without the program's name
 * @returns {number | Promise<number | undefined>} what `main` returned, or gave to `exit`
 */
export const callMain = (args = []) => {
  if (!HAS_MAIN) throw Error("there is no main to call; add _main to -sEXPORTED_FUNCTIONS");
  const stackPointer = enter("main");
  try {
    used = 0;
    const status = invokeMain(args, makeRoom);
    if (CAN_SUSPEND) return JSPI ? Promise.resolve(followMain(status)) : followMain(status);
    finishMain(status);
    return status;
  } catch (thrown) {
    const error = /** @type {any} */ (explain(thrown, stackPointer));
    if (error?.isUnwind || error?.name == "ExitStatus") return exitStatus ?? 0;
    throw error;
  }
};
