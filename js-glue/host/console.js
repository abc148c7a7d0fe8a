// emscripten/console.h, and other small services of the host.

import { wasm } from "../runtime/instance.js";
import { printLine } from "../runtime/lines.js";
import { textAt } from "../runtime/memory.js";

/** What follows stdout and stderr in `enum channel`. */
const METHODS = /** @type {const} */ (["log", "warn", "error", "trace", "info", "debug"]);

/**
 * @param {number} channel
 * @param {number} address
 * @param {number} length
 * @param {number} withStack
 */
export const __host_console = (channel, address, length, withStack) => {
  const frames = withStack ? `\n${Error().stack}`.replace("\nError\n", "\n") : "";
  const text = textAt(address, length) + frames;
  // What the program printed earlier has to come first.
  wasm.__kiln_flush();
  if (channel < 2) printLine(channel + 1, text);
  else console[METHODS[channel - 2]](text);
};

export const emscripten_debugger = () => {
  // eslint-disable-next-line no-debugger
  debugger;
};
