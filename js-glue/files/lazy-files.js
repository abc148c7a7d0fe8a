// Files that are fetched when the program first looks at them.

import { fs } from "../runtime/environment.js";
import { readInNode } from "../runtime/files.js";
import { pathOfChild } from "./creation.js";
import { createExternalFile } from "./drivers.js";
import { nodeAt } from "./nodes.js";

/**
 * Browsers allow this only in a worker.
 * @param {string} url
 */
const downloadNow = (url) => {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status != 200) throw Error(`cannot load ${url}: HTTP ${request.status}`);
  return new Uint8Array(request.response);
};

/**
 * @param {import("./calls.js").PathLike} parent
 * @param {string} name
 * @param {string} url or in Node a path
 */
export const createLazyFile = (parent, name, url) => {
  if (globalThis.document && !(FOR_NODE && fs)) {
    throw Error("FS.createLazyFile needs a worker or Node; in a page use FS.createPreloadedFile");
  }
  /** @type {Uint8Array | undefined} */
  let bytes;
  const load = () => (bytes ??= FOR_NODE && fs ? readInNode(url) : downloadNow(url));
  const path = pathOfChild(parent, name);
  createExternalFile(
    path,
    () => load().length,
    (start, end) => load().subarray(start, end),
  );
  return nodeAt(path);
};
