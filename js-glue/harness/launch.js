import { createModule } from "./module.js";

/**
 * Loads the program's script, whichever form it has, and starts it.
 * @param {import("./types.js").Job} job
 * @param {(report: import("./types.js").Report) => void} report
 * @param {(url: string) => unknown} loadClassicScript
 * @param {(module: import("../module.js").KilnModule) => void} [extend]
 */
export async function launch(job, report, loadClassicScript, extend) {
  const module = createModule(job, report);
  module.mainScriptUrlOrBlob = job.scriptUrl;
  extend?.(module);
  Object.assign(globalThis, { Module: module, [job.exportName]: module });
  try {
    if (job.format == "module") {
      await (await import(job.scriptUrl)).default(module);
    } else {
      await loadClassicScript(job.scriptUrl);
      if (job.format == "factory") await Reflect.get(globalThis, job.exportName)(module);
    }
  } catch (/** @type {any} */ error) {
    // The runtime has reported its own crashes.
    if (error?.name == "RuntimeError") return;
    // Firefox's errors do not name the script.
    const failure = `cannot load ${job.scriptUrl}`;
    const cause = error.message == failure ? "" : `: ${error.message}`;
    report({ type: "crashed", message: failure + cause });
  }
}
