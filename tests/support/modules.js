// Loads what a test has built into the test's own process.

import { pathToFileURL } from "node:url";

/**
 * Starts an instance of an .mjs output. Its lines of output collect in `lines`.
 * @param {import("./project.js").Project} project
 * @param {string} script
 * @param {Record<string, unknown>} properties of its `Module`
 * @returns {Promise<any>}
 */
export async function instantiate(project, script, properties = {}) {
  const { default: create } = await import(pathToFileURL(project.path(script)).href);
  /** @type {string[]} */
  const lines = [];
  /** @param {string} line */
  const print = (line) => lines.push(line);
  return create({ lines, print, printErr: print, arguments: [], ...properties });
}
