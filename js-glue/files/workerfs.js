import { utime } from "./attributes.js";
import { createExternalFile, drivers } from "./drivers.js";
import { defineFileSystem } from "./mounts.js";
import { mkdirTree } from "./naming.js";
import { dirname, join } from "./paths.js";

/** @typedef {{files?: Iterable<File>, blobs?: {name: string, data: Blob}[]}} Options */

/** Shows Files and Blobs, which are read in pieces and so may be larger than memory. */
export const WORKERFS = /* @__PURE__ */ defineFileSystem("WORKERFS", {
  attach({ mountpoint }, /** @type {Options} */ { files = [], blobs = [] }) {
    const Reader = /** @type {any} */ (globalThis).FileReaderSync;
    if (!Reader) throw Error("WORKERFS needs a worker of a browser");
    const reader = new Reader();
    const named = [...Array.from(files, (data) => ({ name: data.name, data })), ...blobs];
    const made = named.map(({ name, data }) => {
      const path = mountpoint + join("/", name);
      mkdirTree(dirname(path));
      const driver = createExternalFile(
        path,
        () => data.size,
        (start, end) => new Uint8Array(reader.readAsArrayBuffer(data.slice(start, end))),
      );
      if (data instanceof File) utime(path, data.lastModified, data.lastModified);
      return driver;
    });
    return { detach: () => made.forEach((driver) => drivers.delete(driver)) };
  },
});
