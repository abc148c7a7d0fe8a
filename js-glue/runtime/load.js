import { assertSupportedHost, fs } from "./environment.js";
import { download, locateWasm, readInNode } from "./files.js";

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
 * @returns {Promise<WebAssembly.Instance>}
 */
export const instantiate = async (imports) => {
  const { instantiateWasm } = Module;
  if (instantiateWasm) {
    return new Promise((resolve, reject) =>
      /** @type {any} */ (instantiateWasm(imports, resolve))?.catch?.(reject),
    );
  }

  /** @type {any} bytes, or a response that will bring them */
  let source = Module.wasmBinary;
  const place = source || SINGLE_FILE ? WASM_NAME : locateWasm();
  try {
    if (ASSERTIONS && !SINGLE_FILE && !source) assertSupportedHost();
    source ||= SINGLE_FILE
      ? decodeBase64(WASM_BASE64)
      : FOR_NODE && fs
        ? readInNode(place)
        : FOR_WEB && (await download(place));
    // Streaming needs this exact type, which not every server sends.
    const { instance } = await (FOR_WEB && source.headers?.get("content-type") == "application/wasm"
      ? WebAssembly.instantiateStreaming(source, imports)
      : WebAssembly.instantiate(
          /** @type {BufferSource} */ (FOR_WEB && source.ok ? await source.arrayBuffer() : source),
          imports,
        ));
    return instance;
  } catch (error) {
    throw `cannot load ${place}: ${error}`;
  }
};
