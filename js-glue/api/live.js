// Values that only exist once the wasm has loaded. The driver calls each function then, and again
// when one may have changed, as when the memory grows; users' JavaScript sees the results.

import { gl } from "../gl/context.js";
import { wasm } from "../runtime/instance.js";
import { exitStatus, hasStopped } from "../runtime/lifecycle.js";

export const HEAP8 = () => new Int8Array(wasm.memory.buffer);
export const HEAPU8 = () => new Uint8Array(wasm.memory.buffer);
export const HEAP16 = () => new Int16Array(wasm.memory.buffer);
export const HEAPU16 = () => new Uint16Array(wasm.memory.buffer);
export const HEAP32 = () => new Int32Array(wasm.memory.buffer);
export const HEAPU32 = () => new Uint32Array(wasm.memory.buffer);
export const HEAP64 = () => new BigInt64Array(wasm.memory.buffer);
export const HEAPU64 = () => new BigUint64Array(wasm.memory.buffer);
export const HEAPF32 = () => new Float32Array(wasm.memory.buffer);
export const HEAPF64 = () => new Float64Array(wasm.memory.buffer);

export const wasmMemory = () => wasm.memory;
export const wasmTable = () => wasm.__indirect_function_table;
export const wasmExports = () => wasm;

export const runtimeInitialized = () => !!Module.calledRun;
export const runtimeExited = () => exitStatus !== undefined;
export const ABORT = () => !!hasStopped;
export const EXITSTATUS = () => exitStatus;

export const GLctx = () => gl;
