/** Unlike `import` and `require`, it works in any kind of script, and bundlers do not follow it. */
export const loadBuiltin = /** @type {typeof process.getBuiltinModule} */ (
  FOR_NODE && globalThis.process?.getBuiltinModule
);

/**
 * Node's file system module, and undefined elsewhere.
 * Test it as `FOR_NODE && fs`, so that a build for the web drops the branch.
 */
export const fs = /** @type {typeof import("node:fs")} */ (FOR_NODE && loadBuiltin?.("fs"));

/** Whether the program runs as JavaScript. */
export const usesFallback = HAS_FALLBACK && (!HAS_WASM || !globalThis.WebAssembly);

/** Whether this script was loaded to run threads. */
export const isThread =
  THREADS &&
  (FOR_NODE && fs ? loadBuiltin("worker_threads").workerData : globalThis.self?.name) ==
    "em-pthread";

/** Whether the program sees the host's files and environment variables in place of its own. */
export const sharesHostFiles = () =>
  fs && (NODERAWFS || (HOST_FILES_ON_REQUEST && process.env.KILN_HOST_FILES == "1"));

/** Explains why this host cannot load the program, where the engine's own error would not. */
export const assertSupportedHost = () => {
  const node = globalThis.process?.versions?.node;
  if (node && !globalThis.location) {
    if (!FOR_NODE) throw "this build does not run in Node; add node to -sENVIRONMENT";
    if (!fs) throw `Node ${node} is too old; use 20.16 or newer`;
  } else if (!FOR_WEB && !fs) {
    throw "this build only runs in Node; add web or worker to -sENVIRONMENT";
  }
};
