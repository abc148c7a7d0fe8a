// Runs a built program in a new page of headless Chromium, whose caches are empty.

import fs from "node:fs";
import path from "node:path";
import { serveFolder } from "../tests/support/server.js";

/** Gathers lines in memory, since a console would take longer than the program. */
const RECORDER = `
  const output = [], errors = [];
  const { promise: outcome, resolve, reject } = Promise.withResolvers();
  onerror = onunhandledrejection = (error) => reject(error.reason ?? error);
  var Module = {
    arguments: ARGUMENTS,
    print: (line) => output.push(line),
    printErr: (line) => errors.push(line),
    onAbort: reject,
    postRun() {
      const milliseconds = performance.now();
      const text = (lines) => lines.map((line) => line + "\\n").join("");
      // Destructors may print after postRun.
      setTimeout(() => resolve({ milliseconds, output: text(output), errors: text(errors) }));
    },
  };`;

/**
 * The time counts from the start of the page's loading.
 * @param {import("playwright-core").Browser} browser
 * @param {string} folder
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<import("./toolchain.js").Outcome>}
 */
export async function runInChromium(browser, folder, script, args) {
  const html = `<canvas id="canvas"></canvas>
    <script>${RECORDER}</script><script src="${script}"></script>`;
  fs.writeFileSync(path.join(folder, "index.html"), html);
  const server = await serveFolder(folder);
  const page = await browser.newPage();
  try {
    await page.addInitScript((values) => Object.assign(self, { ARGUMENTS: values }), args);
    await page.goto(`${server.url}index.html`, { timeout: 0 });
    return await page.evaluate("outcome");
  } finally {
    await page.close();
    server.close();
  }
}
