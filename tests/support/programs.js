// Builds and runs one source file, for tests of the libraries.

import { project } from "./project.js";

/**
 * A project in which `source` has been built to a.js.
 * @param {import("node:test").TestContext} test
 * @param {"c" | "cpp"} language
 * @param {string} headers their names, separated by spaces
 * @param {string} source
 * @param {string} flags
 */
export function program(test, language, headers, source, flags = "") {
  const includes = headers.split(" ").map((header) => `#include <${header}>\n`);
  const built = project(test, { [`a.${language}`]: includes.join("") + source });
  built.emcc(`${flags} a.${language} -o a.js`);
  return built;
}
