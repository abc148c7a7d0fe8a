// With -g: turns the wasm's frames in a stack trace into functions, files and lines.
// driver/debug/trace_table.h describes the table that it reads.

import { compiledModule } from "./instance.js";

/** V8's own limit of 10 would often end a trace before it left the standard library. */
const MOST_FRAMES = 100;
if (SOURCE_LINES) Error.stackTraceLimit = Math.max(Error.stackTraceLimit || 0, MOST_FRAMES);

/** These only check or report. Those that Binaryen adds for SAFE_HEAP have no name. */
const RUNTIME_FUNCTION = /^(__abort_with|__kiln_|__ubsan_|__wrap___cxa_throw|$)/;

/** @type {{files: string[], names: string[], functions: string[]} | undefined} */
let table;

const readTable = () => {
  // Module.instantiateWasm need not hand over the module.
  const [section] = compiledModule
    ? WebAssembly.Module.customSections(compiledModule, ".debug_kiln")
    : [];
  if (!section) return;
  const [head, ...functions] = new TextDecoder().decode(section).split("\n");
  const [files, names] = JSON.parse(head);
  return { files, names, functions };
};

/**
 * @param {number[]} rows
 * @param {number} offset in their function
 */
const placeAt = (rows, offset) => {
  let file = 0;
  let line = 0;
  for (let i = 0, start = 0; i < rows.length && (start += rows[i]) <= offset; i += 3) {
    file += rows[i + 1];
    line += rows[i + 2];
  }
  return [file, line];
};

/**
 * @param {string} frame as the engine wrote it
 * @returns {string[]} one for the function, after one for each call that was inlined there
 */
const resolveFrame = (frame) => {
  const found = /wasm-function\[(\d+)\]:(0x\w+)/.exec(frame);
  const entry = found && (table ??= readTable())?.functions[+found[1]];
  if (!found || !entry || !table) return [frame];
  const { files, names } = table;
  const [start, end, outerName, rows, calls] = JSON.parse(entry);
  const offset = +found[2] - start;
  // Then it is another module's.
  if (offset < 0 || offset >= end - start) return [frame];
  if (RUNTIME_FUNCTION.test(names[outerName])) return [];

  /** @type {(name: number, place: number[]) => string} */
  const describe = (name, [file, line]) =>
    `    at ${names[name]}${line ? ` (${files[file]}:${line})` : ""}`;
  const frames = [];
  let name = outerName;
  for (let i = 0; i < calls.length; i += 5) {
    if (offset < calls[i] || offset >= calls[i + 1]) continue;
    frames.unshift(describe(name, calls.slice(i + 3, i + 5)));
    name = calls[i + 2];
  }
  return [describe(name, placeAt(rows, offset)), ...frames];
};

/**
 * Any other line stays as it is.
 * @param {string} stack
 */
export const withSourceLines = (stack) =>
  stack
    .split("\n")
    .flatMap(resolveFrame)
    .join("\n")
    .replace(
      /(\n {4}at .*)\1{3,}$/gm,
      (run, frame) => `${frame}\n    ... ${run.length / frame.length - 1} more times`,
    );
