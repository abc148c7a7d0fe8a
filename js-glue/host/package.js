// The .data file that --preload-file writes. Its bytes stay here, outside the wasm's memory, and
// libc/src/fs/package.c reads what it needs. docs/files.md gives the format.

import { loadFile } from "../runtime/files.js";
import { wasm } from "../runtime/instance.js";
import { bytesAt } from "../runtime/memory.js";

const MAGIC = "KILNDATA";
const FORMAT_VERSION = 1;
const HEADER_SIZE = 24;

/** @type {Uint8Array} */
let contents;

/** @param {Uint8Array} start of a package, with the whole header */
const statedSize = (start) =>
  Number(new DataView(start.buffer, start.byteOffset).getBigUint64(16, true));

/** @type {import("../runtime/files.js").Watcher} Content-Length would count compressed bytes */
const reportProgress = async (response) => {
  const reader = Module.setStatus && response.clone().body?.getReader();
  for (let loaded = 0, total = 0, chunk; (chunk = (await reader?.read())?.value); ) {
    if (!loaded && chunk.length >= HEADER_SIZE) total = statedSize(chunk);
    loaded += chunk.length;
    // Pages written for Emscripten look for this form.
    Module.setStatus?.(`Downloading data... (${loaded}/${Math.max(loaded, total)})`);
  }
};

const findFault = () => {
  if (contents.length < HEADER_SIZE || String.fromCharCode(...contents.subarray(0, 8)) != MAGIC) {
    return "it is not a package from --preload-file";
  }
  const version = new DataView(contents.buffer, contents.byteOffset).getUint32(8, true);
  if (version != FORMAT_VERSION) {
    return `it has format ${version} and this program reads format ${FORMAT_VERSION}`;
  }
  const size = statedSize(contents);
  return size == contents.length ? "" : `it has ${contents.length} of its ${size} bytes`;
};

export const prepare = async () => {
  const supplied = Module.getPreloadedPackage?.(PACKAGE_NAME);
  contents = supplied ? new Uint8Array(supplied) : await loadFile(PACKAGE_NAME, reportProgress);
  const fault = findFault();
  if (fault) throw `cannot load ${PACKAGE_NAME}: ${fault}; use the one from the same build`;
  return () => wasm.__kiln_unpack_preloaded();
};

/**
 * @param {number} address
 * @param {number} size
 * @param {number} offset
 */
export const __host_package_read = (address, size, offset) =>
  bytesAt(address, size).set(contents.subarray(offset, offset + (size >>> 0)));
