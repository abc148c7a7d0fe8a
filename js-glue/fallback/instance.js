// Runs the program as the JavaScript that driver/fallback made of its wasm.

import { fs, loadBuiltin } from "../runtime/environment.js";
import { directory, hasPath, readInNode } from "../runtime/files.js";
import { signaturesByPointer } from "../runtime/wrapping.js";
import { highHalf, lower, raise } from "./integers.js";

/**
 * @typedef {object} Code
 * @property {(imports: object) => Record<string, any>} instantiate
 * @property {Record<string, string>} imports the signatures that have a 64-bit integer, by name
 * @property {Record<string, string>} exports
 * @property {Record<string, number[]>} pointers by signature
 */

const PAGE_SIZE = 65536;

/**
 * @param {ArrayBuffer} buffer
 * @param {number} pages to add
 * @returns {ArrayBuffer | undefined} a larger copy, if there is room
 */
const grow = (buffer, pages) => {
  const size = buffer.byteLength + (pages >>> 0) * PAGE_SIZE;
  if (pages && size > MAXIMUM_MEMORY) return;
  let bytes;
  try {
    bytes = new Uint8Array(size);
  } catch {
    return;
  }
  bytes.set(new Uint8Array(buffer));
  // As with wasm, old views become empty, and do not go on showing stale bytes.
  structuredClone(buffer, { transfer: [buffer] });
  return bytes.buffer;
};

/** @param {string} message */
const trap = (message) => {
  throw new WebAssembly.RuntimeError(message);
};

/** @param {string} url */
const loadInPage = (url) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onload: resolve });
    script.onerror = () => reject("the script did not load");
    document.head.append(script);
  });

/** @returns {Promise<Code>} from the file beside the script, which is a script and a module both */
const loadCode = async () => {
  const name = WASM_NAME + ".js";
  const place =
    Module.locateFile?.(name, directory) ??
    // Bundlers recognise exactly this form, and ship the file.
    (EXPORT_ES6
      ? new URL(FALLBACK_URL, import.meta.url).href
      : directory + (hasPath ? name : FALLBACK_URL));
  const scope = /** @type {any} */ (globalThis);
  try {
    if (FOR_NODE && fs) loadBuiltin("vm").runInThisContext(`${readInNode(place)}`, place);
    else if (scope.document) await loadInPage(place);
    else if (EXPORT_ES6) await import(/* webpackIgnore: true */ /* @vite-ignore */ place);
    else scope.importScripts(place);
    return scope.kilnFallbacks[WASM_NAME];
  } catch (error) {
    throw `cannot load ${place}: ${error}`;
  }
};

/** @type {(table: any, signatures: Map<number, string>) => void} */
const adaptTable = (table, signatures) => {
  /** @type {WeakMap<Function, any>} */
  const raised = new WeakMap();
  for (const [pointer, signature] of signatures) {
    raised.set(table[pointer], raise(table[pointer], signature));
  }
  table.get = (/** @type {number} */ pointer) => raised.get(table[pointer]) ?? table[pointer];
  table.set = (/** @type {number} */ pointer, /** @type {any} */ target) => {
    table[pointer] = target?.inner ?? target;
    if (target?.inner) raised.set(target.inner, target);
  };
};

/** @type {(code: Code, imports: any) => Record<string, any>} */
const instantiateWithBigInts = (code, imports) => {
  const env = {
    ...imports.env,
    getTempRet0: () => highHalf.get(),
    setTempRet0: (/** @type {number} */ bits) => highHalf.set(bits),
  };
  for (const [name, signature] of Object.entries(code.imports)) {
    env[name] = lower(env[name], signature);
  }
  const exports = code.instantiate({ ...imports, env, kiln: { grow, trap, highHalf } });
  for (const [name, signature] of Object.entries(code.exports)) {
    exports[name] = raise(exports[name], signature);
  }
  for (const table of Object.values(exports).filter(Array.isArray)) {
    adaptTable(table, signaturesByPointer(code.pointers));
  }
  return exports;
};

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<any>} the exports
 */
export const instantiateFallback = async (imports) => {
  /** @type {Code} */
  const code = HAS_WASM && !SINGLE_FILE ? await loadCode() : FALLBACK_CODE;
  return PASSES_WIDE_INTEGERS
    ? instantiateWithBigInts(code, imports)
    : code.instantiate({ ...imports, kiln: { grow, trap, highHalf: {} } });
};
