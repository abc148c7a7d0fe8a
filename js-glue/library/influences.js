// What the result of evaluating libraries depends on, so that the driver knows when it can keep it.

import { readFileSync, statSync } from "node:fs";
import vm from "node:vm";

export const influences = {
  /** @type {Record<string, string>} the text of each file that was read */
  files: {},
  /** Whether there are no others, such as the time or the environment. */
  areComplete: true,
};

/** @param {string} file */
export function readText(file) {
  // A pipe cannot be read again.
  if (!statSync(file).isFile()) influences.areComplete = false;
  return (influences.files[file] = readFileSync(file, "utf8"));
}

/**
 * Notes any use of what can differ from one run to the next.
 * @param {vm.Context} context
 */
export function watchContext(context) {
  const { Date, Intl, Math } = vm.runInContext("({ Date, Intl, Math })", context);
  for (const [holder, name, initial] of [
    [context, "process", process],
    [context, "Date", Date],
    [context, "Intl", Intl],
    [Math, "random", Math.random],
  ]) {
    let value = initial;
    Object.defineProperty(holder, name, {
      get() {
        influences.areComplete = false;
        return value;
      },
      set(replacement) {
        value = replacement;
      },
    });
  }
}
