// Runs the --js-library files of a link, which are programs, and writes down what they define.
// Usage: node evaluate.js OUTPUT.json, with {"files": [...], "settings": {...}} on stdin.

import { readFileSync, writeFileSync } from "node:fs";
import vm from "node:vm";
import { DECORATOR, toDefinitions } from "./definitions.js";
import { influences, readText, watchContext } from "./influences.js";
import { MACROS } from "./macros.js";
import { errorAt, LibraryError, preprocess } from "./preprocess.js";

/** @type {{files: string[], settings: Record<string, any>}} */
const { files, settings } = JSON.parse(readFileSync(0, "utf8"));

/** @type {Record<string, any>} */
const library = {};
/** @type {Record<string, string>} the file of each entry */
const origins = {};
let currentFile = "";

/**
 * @param {Record<string, any>} target
 * @param {Record<string, any>} entries
 * @param {{noOverride?: boolean}} [options]
 */
function mergeInto(target, entries, options) {
  for (const key of Object.keys(entries)) {
    if (options?.noOverride && key in target) throw Error(`${key} is defined already`);
    if (target == library) origins[key] = currentFile;
  }
  return Object.assign(target, entries);
}

/**
 * Makes every entry of a library depend on one name.
 * @param {Record<string, any>} entries
 * @param {string} name
 */
function autoAddDeps(entries, name) {
  for (const key of Object.keys(entries)) {
    if (key != name && !DECORATOR.test(key)) (entries[key + "__deps"] ??= []).push(name);
  }
}

/** @param {string} message */
function error(message) {
  throw Error(message);
}

const context = vm.createContext({
  ...settings,
  ...MACROS,
  LibraryManager: {
    library,
    has: (/** @type {string} */ name) => files.some((file) => file.endsWith(name)),
  },
  addToLibrary: mergeInto.bind(null, library),
  mergeInto,
  autoAddDeps,
  assert: (/** @type {unknown} */ holds, message = "assertion failed") => holds || error(message),
  error,
  warn: console.error,
  print: console.error,
  printErr: console.error,
  read: readText,
  console,
  TextDecoder,
  TextEncoder,
  URL,
});
watchContext(context);

/** @type {import("./preprocess.js").Evaluate} */
function evaluate(code, file, line) {
  try {
    return vm.runInContext(code, context, { filename: file, lineOffset: line - 1 });
  } catch (/** @type {any} */ thrown) {
    const place = `${thrown?.stack}`.split(file + ":")[1];
    throw errorAt(file, parseInt(place) || line, thrown?.message ?? thrown);
  }
}

try {
  for (currentFile of files) {
    // The block keeps one file's `const` from clashing with another's.
    evaluate(`{${preprocess(currentFile, evaluate)}\n}`, currentFile, 1);
  }
  const definitions = toDefinitions(library, origins, settings);
  writeFileSync(process.argv[2], JSON.stringify({ definitions, ...influences }));
} catch (/** @type {any} */ thrown) {
  console.error(
    thrown instanceof LibraryError ? thrown.message : `${currentFile}: ${thrown.message}`,
  );
  process.exitCode = 1;
}
