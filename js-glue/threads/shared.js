// What every worker is told when it starts.

/**
 * @typedef {object} Shared
 * @property {WebAssembly.Module} module
 * @property {WebAssembly.Memory} memory
 * @property {string} script what a worker loads
 * @property {number} timeOrigin the main thread's
 * @property {boolean} writesDirectly whether stdout and stderr are Node's, with no callback
 * @property {boolean} readsDirectly whether stdin is Node's, and one that may keep a reader waiting
 */

export const shared = /** @type {Shared} */ ({});

/** Emscripten's name for its workers, which users' scripts test for. */
export const WORKER_NAME = "em-pthread";
