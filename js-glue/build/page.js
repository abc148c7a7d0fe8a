// Joins the harness's markup, style and scripts into one page.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const HARNESS = path.join(import.meta.dirname, "../harness");

/**
 * @param {string} file
 * @param {Record<string, string>} define
 */
async function bundle(file, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [path.join(HARNESS, file)],
    bundle: true,
    minify: true,
    write: false,
    tsconfigRaw: {},
    define,
  });
  return outputFiles[0].text.trim();
}

/** The driver fills in the {{{ TITLE }}} and {{{ PROGRAM }}} that remain. */
export async function bundlePage() {
  const style = await bundle("page.css");
  const script = await bundle("page.js", {
    WORKER_SOURCE: JSON.stringify(await bundle("worker.js")),
  });
  return readFileSync(path.join(HARNESS, "page.html"), "utf8")
    .replace('<link rel="stylesheet" href="page.css" />', () => `<style>${style}</style>`)
    .replace('<script src="page.js"></script>', () => `<script>${script}</script>`);
}
