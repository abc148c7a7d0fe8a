// The main thread's part: it makes the memory, starts the workers and serves their calls.

import { fs } from "../runtime/environment.js";
import { compiledModule, wasm } from "../runtime/instance.js";
import {
  exitIfIdle,
  hasStopped,
  holds,
  publishStatus,
  settle,
  whenStopped,
} from "../runtime/lifecycle.js";
import { soon } from "../runtime/schedule.js";
import { fillPool, workers } from "./pool.js";
import { shared } from "./shared.js";

/** @param {WebAssembly.Imports} imports */
export const provideMemory = (imports) => {
  if (CAN_SPAWN && FOR_WEB && !fs && !globalThis.SharedArrayBuffer) {
    throw (
      "threads need cross-origin isolation: serve the page from https or localhost with the " +
      "headers Cross-Origin-Opener-Policy: same-origin and " +
      "Cross-Origin-Embedder-Policy: require-corp, as emrun does"
    );
  }
  shared.memory ??= new WebAssembly.Memory({
    initial: INITIAL_PAGES,
    maximum: MAXIMUM_PAGES,
    shared: true,
  });
  imports.kiln = { memory: shared.memory };
};

/** @param {unknown} error */
const fail = (error) => {
  if (!hasStopped && settle(error)) publishStatus(1);
};

/** Serves calls each time that C raises its count of alerts. */
const listen = () => {
  if (hasStopped) return;
  const alerts = new Int32Array(wasm.memory.buffer, wasm.__kiln_threads_alerts() >>> 0, 1);
  const seen = Atomics.load(alerts, 0);
  try {
    const wasHeld = holds;
    const running = wasm.__kiln_threads_serve();
    if (!running) wasm.__kiln_flush();
    if (wasHeld) exitIfIdle();
    // Threads alone do not keep Node alive, as they do not outlive a native `main` either.
    if (FOR_NODE && fs) workers[0]?.[running && holds ? "ref" : "unref"]();
  } catch (error) {
    fail(error);
  }
  const wait = Atomics.waitAsync(alerts, 0, seen);
  if (wait.async) wait.value.then(listen);
  else soon(listen);
};

export const startThreads = async () => {
  // The main stack is first in memory, where an overflow traps without a check.
  wasm.__set_stack_limits?.(-1, 0);
  let poolSize = 0;
  if (CAN_SPAWN) {
    if (!compiledModule) throw "with threads, instantiateWasm must call done(instance, module)";
    shared.module = compiledModule;
    whenStopped(() => workers.forEach((worker) => worker.terminate()));
    poolSize = await fillPool(fail);
    soon(listen);
  }
  wasm.__kiln_threads_start(fs || !globalThis.document ? 1 : 0, THREAD_STACK_SIZE, poolSize);
};
