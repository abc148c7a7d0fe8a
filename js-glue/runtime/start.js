import { followMain } from "../blocking/endings.js";
import { provideMemory, startThreads } from "../threads/main.js";
import { becomeWorker } from "../threads/worker.js";
import { invokeMain } from "./arguments.js";
import { isThread } from "./environment.js";
import { hasPath } from "./files.js";
import { initHooks, runHooks } from "./hooks.js";
import { instantiate, instantiateSpecial, wasm } from "./instance.js";
import { finishMain, publishStatus, settle } from "./lifecycle.js";
import { refreshLiveValues } from "./live-values.js";
import { yieldToPostJs } from "./post-js.js";
import { awaitRunDependencies } from "./run-dependencies.js";

/**
 * Loads the program and runs it.
 * @param {WebAssembly.Imports} imports
 * @param {() => void} publishExports puts the wasm's exports where users' JavaScript finds them
 * @param {(() => Promise<(() => void) | void>)[]} preparations the host modules' `prepare`
 */
export const start = async (imports, publishExports, preparations) => {
  // A wrapper around the script may hide `module`, to export something of its own.
  if (!MODULARIZE && FOR_NODE && hasPath && (!INTERACTIVE || module)) module.exports = Module;
  if (CAN_SPAWN && isThread) return becomeWorker(imports, publishExports);
  try {
    if (THREADS) provideMemory(imports);
    if (INTERACTIVE) runHooks(Module.preInit);
    if (HAS_PREPARATIONS) {
      const [, ...finishers] = await Promise.all([
        (CAN_SUSPEND || HAS_FALLBACK ? instantiateSpecial : instantiate)(imports),
        ...preparations.map((prepare) => prepare()),
      ]);
      if (THREADS) await startThreads();
      for (const finish of finishers) finish?.();
    } else {
      await (CAN_SUSPEND || HAS_FALLBACK ? instantiateSpecial : instantiate)(imports);
      if (THREADS) await startThreads();
    }
    if (INTERACTIVE) publishExports();

    runHooks(Module.preRun);
    if (HAS_RUN_DEPENDENCIES) await awaitRunDependencies();
    Module.setStatus?.("");
    if (HAS_CONSTRUCTORS && CAN_SUSPEND) await wasm.__wasm_call_ctors();
    else if (HAS_CONSTRUCTORS) wasm.__wasm_call_ctors();
    if (INTERACTIVE) {
      Module.calledRun = true;
      refreshLiveValues?.();
      if (MODULARIZE && HAS_POST_JS) await yieldToPostJs?.();
      runHooks(initHooks);
    }
    Module.onRuntimeInitialized?.();
    if (HAS_MAIN && INVOKE_RUN && !Module.noInitialRun) {
      if (CAN_SUSPEND) followMain(invokeMain());
      else finishMain(MAIN_TAKES_ARGUMENTS || PROXY_TO_PTHREAD ? invokeMain() : wasm[MAIN]() | 0);
    }
  } catch (error) {
    const crash = settle(error);
    if (crash) {
      if (MODULARIZE) throw Object.assign(new WebAssembly.RuntimeError(crash), { cause: error });
      return publishStatus(1);
    }
  }
  runHooks(Module.postRun);
};
