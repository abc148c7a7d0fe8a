// The workers. One is never given a thread: it takes them from a queue in memory.

import { fs, isThread, loadBuiltin } from "../runtime/environment.js";
import { hasPath } from "../runtime/files.js";
import { isDirect } from "../runtime/lines.js";
import { shared, WORKER_NAME } from "./shared.js";

/** Where this script is. A page only says so while it loads. */
const ownScript =
  THREADS &&
  (EXPORT_ES6
    ? import.meta.url
    : hasPath
      ? __filename
      : FOR_NODE && fs
        ? /file:.*(?=:\d+:\d+)/.exec(/** @type {string} */ (Error().stack)) + ""
        : /** @type {HTMLScriptElement | undefined} */ (
            MODULARIZE ? LOADING_SCRIPT : globalThis.document?.currentScript
          )?.src || globalThis.location + "");

/** @type {any[]} those that this thread started */
export const workers = [];

/** @type {(reason: string) => void} */
let reportFailure;

export const coreCount = () =>
  FOR_NODE && fs ? loadBuiltin("os").availableParallelism() : navigator.hardwareConcurrency;

/** Node can start a worker at any time, and a browser only from its event loop. */
let poolSize = () => (FOR_NODE && fs ? 0 : Math.min(Math.max(coreCount(), 4), 16));

/** @param {() => number} compute */
export const setPoolSize = (compute) => {
  poolSize = compute;
};

/** @param {string} script */
const createInNode = (script) => {
  const { Worker } = loadBuiltin("worker_threads");
  const worker = new Worker(/^file:/.test(script) ? new URL(script) : script, {
    workerData: WORKER_NAME,
    // A worker writes to the descriptors itself, and shares its files with the other threads.
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  });
  worker.unref();
  return worker.on("error", (error) => reportFailure?.(`a thread's worker failed: ${error}`));
};

/** @param {string} script */
const createInBrowser = (script) =>
  EXPORT_ES6 && !Module.mainScriptUrlOrBlob
    ? // Bundlers recognise exactly this form.
      new Worker(new URL(SCRIPT_URL, import.meta.url), { type: "module", name: "em-pthread" })
    : new Worker(script, { type: EXPORT_ES6 ? "module" : "classic", name: WORKER_NAME });

export const startWorker = () => {
  /** @type {any} */
  const worker =
    FOR_NODE && fs ? createInNode(shared.script) : FOR_WEB && createInBrowser(shared.script);
  workers.push(worker);
  worker.postMessage({
    ...shared,
    ...(FOR_NODE &&
      fs &&
      !isThread && {
        writesDirectly: isDirect(1) && isDirect(2),
        readsDirectly: CAN_READ && !Module.stdin && !fs.fstatSync(0).isFile(),
      }),
  });
  if (FOR_WEB && !fs) {
    worker.onerror = (/** @type {ErrorEvent} */ { message }) =>
      reportFailure(
        message
          ? `a thread's worker failed: ${message}`
          : `a thread's worker cannot load ${shared.script}; set Module.mainScriptUrlOrBlob`,
      );
  }
  return worker;
};

/** Settles when the worker is ready for a thread. */
const addToPool = () =>
  new Promise((resolve) => {
    const worker = startWorker();
    if (FOR_NODE && fs) worker.once("message", () => resolve(worker.unref())).ref();
    else worker.onmessage = resolve;
  });

/**
 * @param {typeof reportFailure} onFailure
 * @returns {Promise<number>} how many workers it started
 */
export const fillPool = async (onFailure) => {
  const script = Module.mainScriptUrlOrBlob ?? ownScript;
  shared.script = script instanceof Blob ? URL.createObjectURL(script) : `${script}`;
  shared.timeOrigin = performance.timeOrigin;
  const loading = await new Promise((resolve, reject) => {
    reportFailure = reject;
    Promise.all(Array.from({ length: poolSize() }, addToPool)).then(resolve);
  });
  reportFailure = onFailure;
  return loading.length;
};
