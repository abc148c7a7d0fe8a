import { watchExports } from "../blocking/entries.js";
import { instantiateFallback } from "../fallback/instance.js";
import { assertSupportedHost, fs, usesFallback } from "./environment.js";
import { download, locateWasm, readInNode } from "./files.js";

/**
 * The exports of the running instance. Write `wasm.NAME` in full: that is how the build learns
 * which exports a piece of JavaScript needs, and how it can shorten their names.
 * @type {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global} & Record<string, any>}
 */
export let wasm;

/** @type {WebAssembly.Module | undefined} for the workers of threads, and its source lines */
export let compiledModule;

/** @type {(done: (instance: any) => void) => (instance: any, module: any) => void} */
const keepingModule = (done) => (instance, module) => {
  compiledModule = module;
  done(instance);
};

/** @param {string} text */
const decodeBase64 = (text) => {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
};

/**
 * Fetches, compiles and instantiates the wasm.
 * @param {WebAssembly.Imports} imports
 */
export const instantiate = async (imports) => {
  /** @type {any} bytes, or a response that will bring them */
  let source = Module.wasmBinary;
  // An ES module that came from a blob has no place to find the file from.
  const place =
    SINGLE_FILE || (EXPORT_ES6 && (source || Module.instantiateWasm)) ? WASM_NAME : locateWasm();
  try {
    /** @type {any} */
    let instance;
    if (Module.instantiateWasm) {
      instance = await new Promise((resolve, reject) =>
        /** @type {any} */ (Module)
          .instantiateWasm(imports, THREADS || SOURCE_LINES ? keepingModule(resolve) : resolve)
          ?.catch?.(reject),
      );
    } else {
      if (ASSERTIONS && !SINGLE_FILE && !source) assertSupportedHost();
      source ||= SINGLE_FILE
        ? decodeBase64(WASM_BASE64)
        : FOR_NODE && fs
          ? readInNode(place)
          : FOR_WEB && (await download(place));
      // Streaming needs this exact type, which not every server sends.
      const loaded = await (FOR_WEB && source.headers?.get("content-type") == "application/wasm"
        ? WebAssembly.instantiateStreaming(source, imports)
        : WebAssembly.instantiate(
            /** @type {BufferSource} */ (
              FOR_WEB && source.ok ? await source.arrayBuffer() : source
            ),
            imports,
          ));
      if (THREADS || SOURCE_LINES) compiledModule = loaded.module;
      instance = loaded.instance;
    }
    wasm = instance.exports;
  } catch (error) {
    throw `cannot load ${place}: ${error}`;
  }
};

/**
 * The same for a program that has a fallback in JavaScript, or can wait.
 * @param {WebAssembly.Imports} imports
 */
export const instantiateSpecial = async (imports) => {
  if (HAS_FALLBACK && (!HAS_WASM || usesFallback)) wasm = await instantiateFallback(imports);
  else await instantiate(imports);
  if (CAN_SUSPEND) wasm = watchExports(wasm);
};
