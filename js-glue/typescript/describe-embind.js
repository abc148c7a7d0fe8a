// Runs a module's static constructors, and prints the TypeScript for what they bind, as JSON.
// Usage: node describe-embind.js < program.wasm

import { buffer } from "node:stream/consumers";
import { adoptInstance, wasm } from "../runtime/instance.js";
import { recorders, writeDeclarations } from "./embind-declarations.js";

/** @type {Record<string, (...args: any[]) => unknown>} those for which 0 would be no answer */
const STAND_INS = { __host_write: (fd, bytes, size) => size };

const module = new WebAssembly.Module(await buffer(process.stdin));
/** @type {Record<string, Record<string, Function>>} */
const imports = {};
for (const { module: group, name } of WebAssembly.Module.imports(module)) {
  // `false` converts to every wasm number, an i64 too.
  (imports[group] ??= {})[name] = recorders[name] ?? STAND_INS[name] ?? (() => false);
}
try {
  adoptInstance(new WebAssembly.Instance(module, imports));
  wasm.__wasm_call_ctors?.();
  console.log(JSON.stringify(writeDeclarations()));
} catch (error) {
  console.error(`${error}`);
  process.exitCode = 1;
}
