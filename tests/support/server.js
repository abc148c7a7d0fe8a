// Serves a folder on the loopback interface.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/** What a page needs to have threads. */
export const ISOLATING_HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/**
 * @param {string} folder
 * @param {Record<string, string>} headers sent with every file; "content-type" only with .wasm
 * @returns its root `url`, the paths of its `requests`, `stall` and `close`
 */
export async function serveFolder(folder, { "content-type": wasmType, ...headers } = {}) {
  /** @type {string[]} */
  const requests = [];
  /** @type {Record<string, {size: number, until: Promise<unknown>}>} */
  const stalls = {};
  /** @type {Record<string, string>} */
  const types = { ...CONTENT_TYPES, ...(wasmType && { ".wasm": wasmType }) };
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(`http://localhost${request.url}`).pathname);
    // Browsers ask for an icon unbidden, and log its absence.
    if (name == "/favicon.ico") return response.writeHead(204).end();
    requests.push(name);
    fs.readFile(path.join(folder, path.normalize(name)), async (error, contents) => {
      if (error) return response.writeHead(404).end("not found");
      const type = types[path.extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers });
      const { size = 0, until } = stalls[name] ?? {};
      if (size) response.write(contents.subarray(0, size));
      await until;
      response.end(contents.subarray(size));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  /**
   * Sends only the start of a file, until the result is called.
   * @type {(name: string, size: number) => () => void}
   */
  const stall = (name, size) => {
    const go = new AbortController();
    stalls[name] = { size, until: once(go.signal, "abort") };
    return () => go.abort();
  };
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, requests, stall, close };
}

/**
 * Serves a project's folder until its test ends.
 * @param {import("./project.js").Project} project
 * @param {Record<string, string>} [headers]
 */
export async function serve(project, headers) {
  const server = await serveFolder(project.folder, headers);
  project.test.after(server.close);
  return server;
}
