// Joins a page's markup, style and scripts into one file.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const GLUE = path.join(import.meta.dirname, "..");

/**
 * @param {string} file
 * @param {Record<string, string>} define
 */
async function bundle(file, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [path.join(GLUE, file)],
    bundle: true,
    minify: true,
    write: false,
    tsconfigRaw: {},
    define,
  });
  return outputFiles[0].text.trim();
}

/**
 * The driver fills in the {{{ PLACEHOLDERS }}} that remain.
 * @param {string} folder
 * @param {Record<string, string>} [define]
 */
export async function bundlePage(folder, define) {
  const style = await bundle(`${folder}/page.css`);
  const script = await bundle(`${folder}/page.js`, define);
  return readFileSync(path.join(GLUE, folder, "page.html"), "utf8")
    .replace('<link rel="stylesheet" href="page.css" />', () => `<style>${style}</style>`)
    .replace('<script src="page.js"></script>', () => `<script>${script}</script>`);
}

export const bundleHarness = async () =>
  bundlePage("harness", { WORKER_SOURCE: JSON.stringify(await bundle("harness/worker.js")) });
