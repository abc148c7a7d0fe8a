import { stackRestore, stackSave } from "../runtime/stack.js";

export { stackAlloc, stackRestore, stackSave } from "../runtime/stack.js";

/**
 * @template Result
 * @param {() => Result} action what it takes from the stack is given back afterwards
 */
export const withStackSave = (action) => {
  const pointer = stackSave();
  try {
    return action();
  } finally {
    stackRestore(pointer);
  }
};
