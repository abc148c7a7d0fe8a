// Runs the program off the page's thread, so that its output is live and it can be stopped.

import { launch } from "./launch.js";
import { WorkerOfPage } from "./threads.js";

// A running program gives this thread no timers, so held output can only leave with a later
// report. Each write is therefore sent at once, until a flood has used up this allowance.
const BURST = 2000;
const MILLISECONDS_PER_MESSAGE = 5;

let allowance = BURST;
let lastRefill = performance.now();
/** @type {import("./types.js").Chunk[]} */
let held = [];

function sendHeld() {
  if (held.length) postMessage({ type: "output", chunks: held });
  held = [];
}

/** @param {import("./types.js").Report} report */
function send(report) {
  if (report.type != "output") {
    sendHeld();
    postMessage(report);
    return;
  }
  for (const chunk of report.chunks) {
    const last = held.at(-1);
    if (last?.fd == chunk.fd) last.text += chunk.text;
    else held.push(chunk);
  }
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastRefill) / MILLISECONDS_PER_MESSAGE);
  lastRefill = now;
  if (allowance >= 1) {
    allowance--;
    sendHeld();
  }
}

Object.assign(globalThis, { Worker: WorkerOfPage });
onmessage = (/** @type {MessageEvent<import("./types.js").Job>} */ { data: job }) =>
  launch(job, send, (url) => importScripts(url));
