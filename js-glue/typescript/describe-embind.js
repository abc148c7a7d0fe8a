// Runs a module's static constructors, and prints the TypeScript for what they bind, as JSON.
// Usage: node describe-embind.js < program.wasm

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
  __val_as: (value, type, slot) =>
    void new Uint8Array(instance.wasm.memory.buffer, slot, 8).fill(0),
};

/** @type {Record<string, Record<string, Function>>} */
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(new WebAssembly.Module(wasmBinary))) {
  // `false` converts to every wasm number, an i64 too.
  (imports[module] ??= {})[name] = recorders[name] ?? STAND_INS[name] ?? (() => false);
}
try {
  await instance.instantiate(imports);
  instance.wasm.__wasm_call_ctors?.();
  console.log(JSON.stringify(writeDeclarations()));
} catch (error) {
  console.error(`${error}`);
  process.exitCode = 1;
}
