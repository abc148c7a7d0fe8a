// Runs the code of an EM_ASM, which the driver has moved from the wasm into `kilnSnippets`.

import { heapBytes, heapData } from "../runtime/views.js";

// The letters of emscripten/em_asm.h.
const DOUBLE = 100;
const INT = 105;
const POINTER = 112;

/**
 * @param {number} code the address that its text had
 * @param {number} types the address of a letter for each argument
 * @param {number} values the address of the arguments, as C passes variadic ones
 */
const runSnippet = (code, types, values) => {
  const bytes = heapBytes();
  if (!bytes[types]) return kilnSnippets[code]();
  const data = heapData();
  const args = [];
  for (let type; (type = bytes[types++]); values += 4) {
    if (type == INT) {
      args.push(data.getInt32(values, true));
    } else if (type == POINTER) {
      args.push(data.getUint32(values, true));
    } else {
      values += values & 4;
      args.push(type == DOUBLE ? data.getFloat64(values, true) : data.getBigInt64(values, true));
      values += 4;
    }
  }
  return kilnSnippets[code](...args);
};

export { runSnippet as __host_em_asm_double, runSnippet as __host_em_asm_int };
