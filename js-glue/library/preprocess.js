// The two kinds of macro in a --js-library file: # lines and {{{ }}}. Lines keep their numbers.

import path from "node:path";
import { readText } from "./influences.js";

/** @typedef {(code: string, file: string, line: number) => unknown} Evaluate */

/** A fault in a library, with a message that is complete as it is. */
export class LibraryError extends Error {}

/** @type {(file: string, line: number, message: string) => LibraryError} */
export const errorAt = (file, line, message) => new LibraryError(`${file}:${line}: ${message}`);

/** Any other word after a # is JavaScript's, such as the name of a private field. */
const DIRECTIVE =
  /^\s*#(if|ifdef|elif|else|endif|include|error|warning|preprocess)(?=[\s("<!]|$)(.*)/;

/**
 * @param {string} file
 * @param {Evaluate} evaluate
 * @param {string[]} includers the files that led here
 * @returns {string}
 */
function applyDirectives(file, evaluate, includers) {
  /** @type {{line: number, isActive: boolean, isDecided: boolean}[]} the open #if lines */
  const conditions = [];
  const isActive = () => conditions.every((condition) => condition.isActive);
  const lines = readText(file)
    .replace(/^\ufeff/, "")
    .split(/\r?\n/);

  const kept = lines.map((text, index) => {
    const line = index + 1;
    const [, directive, rest] = DIRECTIVE.exec(text) ?? [];
    if (!directive) return isActive() ? text : "";

    if (directive.startsWith("if"))
      conditions.push({ line, isActive: false, isDecided: !isActive() });
    if (/^(if|el|endif)/.test(directive)) {
      const condition = conditions.at(-1);
      if (!condition) throw errorAt(file, line, `#${directive} without #if`);
      if (directive == "endif") {
        conditions.pop();
      } else {
        condition.isActive =
          !condition.isDecided && (directive == "else" || !!evaluate(rest, file, line));
        condition.isDecided ||= condition.isActive;
      }
    } else if (isActive()) {
      if (directive == "error") throw errorAt(file, line, `#error${rest}`);
      if (directive == "warning") console.error(`${file}:${line}: warning:${rest}`);
      if (directive == "include") return include(rest.trim().slice(1, -1), line);
    }
    return "";
  });
  if (conditions.length) throw errorAt(file, conditions[0].line, "#if without #endif");
  return kept.join("\n");

  /** @type {(name: string, line: number) => string} */
  function include(name, line) {
    const included = path.resolve(path.dirname(file), name);
    if (includers.includes(included)) throw errorAt(file, line, `${name} includes itself`);
    return applyDirectives(included, evaluate, [...includers, included]);
  }
}

/** @param {string} text */
const countLines = (text) => text.split("\n").length - 1;

/**
 * @param {string} file
 * @param {Evaluate} evaluate
 */
export function preprocess(file, evaluate) {
  const text = applyDirectives(file, evaluate, [path.resolve(file)]);
  let line = 1;
  let counted = 0;
  return text.replace(/{{{([^]*?)}}}(?!})/g, (macro, code, offset) => {
    line += countLines(text.slice(counted, offset));
    counted = offset;
    const value = `${evaluate(code, file, line) ?? ""}`;
    // A line break after a value could end a `return`.
    return value || "\n".repeat(countLines(macro));
  });
}
