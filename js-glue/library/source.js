// Turns the values that a library made at link time back into JavaScript.

import { types } from "node:util";
import vm from "node:vm";

/** @param {string} code */
function isExpression(code) {
  try {
    new vm.Script(`(${code}\n)`);
    return true;
  } catch {
    return false;
  }
}

/** @param {Function} target */
function functionSource(target) {
  const code = `${target}`;
  if (code.endsWith("{ [native code] }")) throw Error(`${target.name} has no source text`);
  if (isExpression(code)) return code;
  // It was written as a method.
  const keyword = types.isAsyncFunction(target) ? "async function" : "function";
  return keyword + (types.isGeneratorFunction(target) ? "*" : "") + code.slice(code.indexOf("("));
}

/**
 * @param {object} object
 * @param {(value: unknown) => string} nested
 */
function objectSource(object, nested) {
  const members = Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(
    ([key, { value, get, set }]) =>
      get || set
        ? [get, set].filter(Boolean).map(String)
        : `${JSON.stringify(key)}: ${nested(value)}`,
  );
  return members.length ? `{\n${members.join(",\n")}\n}` : "{}";
}

/**
 * @param {any} value from the library's own realm, where `instanceof` does not work
 * @param {unknown[]} parents the objects that hold it
 * @returns {string}
 */
export function sourceOf(value, parents = []) {
  if (parents.includes(value)) throw Error("it contains itself");
  /** @param {unknown} member */
  const nested = (member) => sourceOf(member, [...parents, value]);

  if (typeof value == "function") return functionSource(value);
  if (typeof value == "string") return JSON.stringify(value);
  if (typeof value == "bigint") return `${value}n`;
  if (typeof value != "object" || !value || types.isRegExp(value)) return `${value}`;
  if (Array.isArray(value)) return `[${Array.from(value, nested).join(", ")}]`;

  const kind = value.constructor?.name ?? "Object";
  if (kind == "Object") return objectSource(value, nested);
  if (types.isWeakMap(value) || types.isWeakSet(value)) return `new ${kind}()`;
  if (types.isMap(value) || types.isSet(value) || types.isTypedArray(value)) {
    return `new ${kind}(${nested([...value])})`;
  }
  throw Error(`an instance of ${kind} cannot be written out; give its expression as a string`);
}
