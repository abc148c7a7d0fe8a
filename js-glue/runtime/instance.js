/**
 * The exports of the running instance. Write `wasm.NAME` in full: that is how the build learns
 * which exports a piece of JavaScript needs.
 * @type {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global} & Record<string, any>}
 */
export let wasm;

/** @param {WebAssembly.Instance} instance */
export const adoptInstance = (instance) => {
  wasm = /** @type {typeof wasm} */ (instance.exports);
};
