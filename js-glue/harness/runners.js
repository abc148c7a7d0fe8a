// The two places where a program can run.

import { launch } from "./launch.js";
import { offerCanvas } from "./stage.js";
import { startRequestedWorker } from "./threads.js";

/** @typedef {(report: import("./types.js").Report) => void} Reporter */

/** @param {string} source */
export const scriptUrlOf = (source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @param {string} url */
export const loadScript = (url) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onload: resolve });
    script.onerror = () => reject(Error(`cannot load ${url}`));
    document.head.append(script);
  });

const workerUrl = scriptUrlOf(WORKER_SOURCE);

/**
 * @param {import("./types.js").Job} job
 * @param {Reporter} report
 * @returns {() => void} stops the program
 */
export function runInWorker(job, report) {
  const worker = new Worker(workerUrl);
  const workers = [worker];
  worker.onmessage = ({ data }) =>
    data.type == "worker" ? workers.push(startRequestedWorker(data)) : report(data);
  worker.onerror = (event) =>
    report({ type: "crashed", message: event.message ?? "cannot start a worker" });
  worker.postMessage(job);
  return () => {
    worker.onmessage = null;
    for (const running of workers) running.terminate();
  };
}

/**
 * For programs whose JavaScript expects the document, or whose exports belong in its console.
 * @param {import("./types.js").Job} job
 * @param {Reporter} report
 */
export function runOnPage(job, report) {
  /** @param {unknown} error */
  const crash = (error) => report({ type: "crashed", message: `${error}` });
  addEventListener("error", (event) => crash(event.message));
  addEventListener("unhandledrejection", (event) => crash(event.reason));
  launch(job, report, loadScript, offerCanvas);
}
