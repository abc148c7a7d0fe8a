// A worker's part: it runs one thread after another, and never returns to its event loop.

import { fs, loadBuiltin } from "../runtime/environment.js";
import { instantiate, wasm } from "../runtime/instance.js";
import { isUnwind } from "../runtime/lifecycle.js";
import { bytesAt } from "../runtime/memory.js";
import { yieldToPostJs } from "../runtime/post-js.js";
import { endProgram, exitProcess, switchStack, takeSpareStack } from "./failure.js";
import { provideMemory } from "./main.js";
import { shared } from "./shared.js";

/** Node would send this output through the two event loops. */
const writeConsoleDirectly = () => {
  for (const fd of [1, 2]) {
    (fd > 1 ? process.stderr : process.stdout).write = (text) => {
      for (let rest = Buffer.from(text); rest.length; ) {
        try {
          rest = rest.subarray(fs.writeSync(fd, rest));
        } catch (/** @type {any} */ error) {
          if (error.code != "EAGAIN") throw error;
        }
      }
      return true;
    };
  }
};

const runThreads = () => {
  for (;;) {
    const thread = wasm.__kiln_thread_take();
    // The stacks of `struct thread`.
    const [, top, limit, spareTop] = new Uint32Array(bytesAt(thread, 16).slice().buffer);
    switchStack(top, limit);
    takeSpareStack(spareTop);
    try {
      wasm.__kiln_thread_run(thread);
      wasm.__kiln_thread_release(thread);
    } catch (error) {
      // Such a thread does not end, so that the objects on its stack live on.
      if (isUnwind(error)) return wasm.__kiln_thread_stop();
      // pthread_exit leaves by a trap.
      if (!wasm.__kiln_thread_release(thread)) endProgram(error);
    }
  }
};

/**
 * @param {WebAssembly.Imports} imports
 * @param {() => void} publishExports
 */
export const becomeWorker = async (imports, publishExports) => {
  /** @type {any} */
  const port = FOR_NODE && fs ? loadBuiltin("worker_threads").parentPort : globalThis;
  Object.assign(shared, (await new Promise((resolve) => (port.onmessage = resolve))).data);
  provideMemory(imports);
  Module.instantiateWasm = (_, done) => done(new WebAssembly.Instance(shared.module, imports));
  await instantiate(imports);
  if (INTERACTIVE) publishExports();
  if (MODULARIZE && HAS_POST_JS) await yieldToPostJs?.();
  if (FOR_NODE && fs) {
    if (INTERACTIVE) writeConsoleDirectly();
    // Here it would end only the worker.
    process.exit = /** @type {any} */ (exitProcess);
  }
  port.postMessage(0);
  runThreads();
  await new Promise(() => {});
};
