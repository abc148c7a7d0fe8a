// One headless browser for each test file that imports this, started on first use.

import { after } from "node:test";
import { BROWSER, launchBrowser } from "./launch.js";
import { serve } from "./server.js";

/** Generous, since tests share their machine; it only stops a hang. */
const TIMEOUT = 90_000;

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * The options of a test that Firefox cannot run.
 * @param {string} reason
 */
export const chromiumOnly = (reason) => ({ skip: BROWSER != "chromium" && reason });

/**
 * Opens a tab that closes when the test ends.
 * @param {import("./project.js").Project} project
 * @param {string} url absolute, or the name of a file to be served over HTTP
 * @returns {Promise<{page: import("playwright-core").Page, logs: string[]}>} `logs` fills with
 *   console messages and uncaught errors
 */
export async function openPage(project, url) {
  browser ??= launchBrowser();
  const page = await (await browser).newPage();
  project.test.after(() => page.close());
  page.setDefaultTimeout(TIMEOUT);
  /** @type {string[]} */
  const logs = [];
  page.on("console", (message) => logs.push(message.text()));
  page.on("pageerror", (error) => logs.push(`uncaught ${error}`));
  await page.goto(URL.canParse(url) ? url : (await serve(project)).url + encodeURIComponent(url));
  return { page, logs };
}

/**
 * Waits until the program in Kiln's own page has ended, and reads what the page shows.
 * @param {import("playwright-core").Page} page
 */
export async function harnessResult(page) {
  await page.waitForSelector("#status:not([data-state=loading], [data-state=running])");
  return page.evaluate(() => {
    /** @param {string} selector */
    const text = (selector) =>
      [...document.querySelectorAll(selector)].map((node) => node.textContent).join("");
    return {
      status: text("#status"),
      stdout: text(".stdout"),
      stderr: text(".stderr"),
      error: text("#error:not([hidden])"),
    };
  });
}

/**
 * Runs an .html output to its end.
 * @param {import("./project.js").Project} project
 * @param {string} url as for `openPage`
 */
export const runHarness = async (project, url) => harnessResult((await openPage(project, url)).page);

/** Defines a `Module` that calls `done` with the outcome. */
const RECORDING_MODULE = `
  const result = { stdout: [], stderr: [] };
  var Module = {
    print: (line) => result.stdout.push(line),
    printErr: (line) => result.stderr.push(line),
    onExit: (status) => (result.status = status),
    onAbort: (reason) => done({ ...result, abort: reason }),
    postRun: () => done(result),
  };`;

/**
 * Runs a .js output as a classic script, in a bare page or in a worker, until `main` has ended.
 * @param {import("./project.js").Project} project
 * @param {string} script
 * @param {"page" | "worker"} where
 * @returns {Promise<{stdout: string[], stderr: string[], status?: number, abort?: string}>}
 */
export async function runInBrowser(project, script, where = "page") {
  const url = encodeURIComponent(script);
  project.write({
    "test-worker.js": `const done = postMessage; ${RECORDING_MODULE} importScripts("${url}");`,
    "test-page.html": `<script>var done, outcome = new Promise((resolve) => (done = resolve));</script>
      ${
        where == "page"
          ? `<script>${RECORDING_MODULE}</script><script src="${url}"></script>`
          : `<script>new Worker("test-worker.js").onmessage = (event) => done(event.data);</script>`
      }`,
  });
  const { page } = await openPage(project, "test-page.html");
  return page.evaluate("outcome");
}
