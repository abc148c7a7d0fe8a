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

const findFault = () => {
  if (contents.length < HEADER_SIZE || String.fromCharCode(...contents.subarray(0, 8)) != MAGIC) {
    return "it is not a package from --preload-file";
  }
  const header = new DataView(contents.buffer, contents.byteOffset);
  const version = header.getUint32(8, true);
  if (version != FORMAT_VERSION) {
    return `it has format ${version} and this program reads format ${FORMAT_VERSION}`;
  }
  const size = Number(header.getBigUint64(16, true));
  return size == contents.length ? "" : `it has ${contents.length} of its ${size} bytes`;
};

export const prepare = async () => {
  const supplied = Module.getPreloadedPackage?.(PACKAGE_NAME);
  contents = supplied ? new Uint8Array(supplied) : await loadFile(PACKAGE_NAME);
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
