// Runs a module's static constructors, and prints the TypeScript for what they bind, as JSON.
// Usage: node describe-embind.js INITIAL MAXIMUM < program.wasm
// Those are the pages of a shared memory, or 0 if the module has its own.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";

// The runtime's modules expect a link's constants.
const wasmBinary = await buffer(process.stdin);
const constants = readFileSync(new URL("../constants.d.ts", import.meta.url), "utf8");
for (const [, name] of constants.matchAll(/^declare const (\w+)/gm)) {
  Object.assign(globalThis, { [name]: false });
}
Object.assign(globalThis, { Module: { wasmBinary }, EXPORT_ES6: true, WASM_NAME: "the module" });
const instance = await import("../runtime/instance.js");
const { recorders, writeDeclarations } = await import("./embind-declarations.js");

/** @type {Record<string, (...args: number[]) => unknown>} those for which 0 would be no answer */
const STAND_INS = {
  __host_write: (fd, bytes, size) => size,
  // No thread ever starts, so a wait for one has to fail.
  __host_workers_are_stuck: () => true,
  __val_as: (value, type, slot) =>
    void new Uint8Array(instance.wasm.memory.buffer, slot, 8).fill(0),
};

/** @type {WebAssembly.Imports} */
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(new WebAssembly.Module(wasmBinary))) {
  // `false` converts to every wasm number, an i64 too.
  (imports[module] ??= {})[name] = recorders[name] ?? STAND_INS[name] ?? (() => false);
}
const [initial, maximum] = process.argv.slice(2).map(Number);
if (initial) imports.kiln.memory = new WebAssembly.Memory({ initial, maximum, shared: true });
try {
  await instance.instantiate(imports);
  instance.wasm.__set_stack_limits?.(-1, 0);
  instance.wasm.__kiln_threads_start?.(1, 0, 0);
  instance.wasm.__wasm_call_ctors?.();
  console.log(JSON.stringify(writeDeclarations()));
} catch (error) {
  console.error(`${error}`);
  process.exitCode = 1;
}
