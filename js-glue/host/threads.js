// The imports of libc/src/threads that run on the thread that calls them.

import { fs } from "../runtime/environment.js";
import { abortReason, exitStatus, recordAbort } from "../runtime/lifecycle.js";
import { reportStackOverflow } from "../threads/failure.js";
import { onMainThread, runForwarded } from "../threads/forward.js";
import { coreCount, startWorker } from "../threads/pool.js";

/** How long threads may wait for a worker while the main thread keeps from its event loop. */
const BROWSER_PATIENCE = 5_000;
const NODE_PATIENCE = 120_000;

const startWorkerHere = () => void startWorker();
const startWorkerOnMainThread = /* @__PURE__ */ onMainThread(startWorkerHere);

/** In a browser only the main thread ever returns to its event loop, as a new worker needs. */
export const __host_start_worker = () =>
  FOR_NODE && fs ? startWorkerHere() : startWorkerOnMainThread();

let lastTaken = -1;
let waitingSince = 0;

/** @param {number} taken how many threads workers have ever taken */
export const __host_workers_are_stuck = (taken) => {
  const now = performance.now();
  if (taken != lastTaken) {
    if (lastTaken < 0) queueMicrotask(() => (lastTaken = -1));
    lastTaken = taken;
    waitingSince = now;
  }
  if (now - waitingSince < (fs ? NODE_PATIENCE : BROWSER_PATIENCE)) return false;
  recordAbort(
    fs
      ? "a thread's worker did not start"
      : "more threads than workers, and a browser starts none while the main thread blocks; " +
          "raise -sPTHREAD_POOL_SIZE or link with -sPROXY_TO_PTHREAD",
  );
  return true;
};

/** @param {number} slots */
export const __host_run_forwarded = (slots) => {
  runForwarded(slots);
  return (exitStatus ?? abortReason) !== undefined;
};

export const __host_is_page = () => !!globalThis.document;

export { coreCount as __host_core_count, reportStackOverflow as __host_stack_overflow };
