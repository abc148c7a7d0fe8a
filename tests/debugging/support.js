// What the tests of debugging share.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

export const CRASHES = fs.readFileSync(path.join(import.meta.dirname, "crashes.cpp"), "utf8");

/** The number of the line of crashes.cpp whose comment is this word. */
export function lineOf(word) {
  const index = CRASHES.split("\n").findIndex((line) => line.endsWith(`// ${word}`));
  assert.ok(index >= 0, word);
  return index + 1;
}

/** The lines of crashes.cpp that a stack names, innermost first. */
export const linesIn = (stack) =>
  [...stack.matchAll(/^ +at .* \(.*crashes\.cpp:(\d+)/gm)].map(([, line]) => +line);

/** The contents of a module's custom section, if it has one of that name. */
export function section(bytes, name) {
  const [contents] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), name);
  return contents && Buffer.from(contents);
}
