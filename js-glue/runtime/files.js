// Finds and reads the files that lie beside the script.

import { fs } from "./environment.js";

/** Whether the script knows its place as a path, as CommonJS does, and not as a URL. */
export const hasPath = !EXPORT_ES6 && FOR_NODE && fs && typeof __dirname != "undefined";

export const directory = hasPath
  ? __dirname + "/"
  : (EXPORT_ES6
      ? import.meta.url
      : FOR_NODE && fs
        ? // Under a parent "type": "module" a script has only its stack frame to go by.
          /file:.*/.exec(/** @type {string} */ (Error().stack)) + ""
        : /** @type {HTMLScriptElement | undefined} */ (
            MODULARIZE ? LOADING_SCRIPT : globalThis.document?.currentScript
          )?.src || globalThis.location + ""
    ).replace(/[^/]*([?#].*)?$/, "");

/** @returns {string} the path or URL of the .wasm file */
export const locateWasm = () =>
  Module.locateFile?.(WASM_NAME, directory) ??
  // Bundlers recognise exactly this form, and ship the file.
  (EXPORT_ES6
    ? new URL(WASM_URL, import.meta.url).href
    : directory + (hasPath ? WASM_NAME : WASM_URL));

/** @param {string} place a path or a file: URL */
export const readInNode = (place) => fs.readFileSync(/^file:/.test(place) ? new URL(place) : place);

/** @param {string} url */
export const download = async (url) => {
  const response = await fetch(url);
  if (!response.ok) throw "HTTP " + response.status;
  return response;
};

/** @typedef {(response: Response) => Promise<void>} Watcher follows a download */

/**
 * Reads a file that was written beside the script.
 * @param {string} name
 * @param {Watcher} [watch]
 */
export const loadFile = (name, watch) =>
  readPlace(
    Module.locateFile?.(name, directory) ?? directory + (hasPath ? name : encodeURIComponent(name)),
    watch,
  );

/**
 * @param {string} place a URL, or in Node a path
 * @param {Watcher} [watch]
 * @returns {Promise<Uint8Array>}
 */
export const readPlace = async (place, watch) => {
  try {
    if (FOR_NODE && fs) return readInNode(place);
    const response = await download(place);
    await watch?.(response);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw `cannot load ${place}: ${error}`;
  }
};
