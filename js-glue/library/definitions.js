// Turns the entries of the libraries into the definitions of driver/glue/user_code.h.

import { LibraryError } from "./preprocess.js";
import { sourceOf } from "./source.js";

/** The suffixes that describe an entry. Only the first six change anything. */
export const DECORATOR = RegExp(
  "__(deps|postset|sig|i53abi|proxy|async|" +
    "docs|internal|user|noleakcheck|nothrow|inline|asm|import)$",
);

/** @param {string} key */
const variableOf = (key) => (key.startsWith("$") ? key.slice(1) : "_" + key);

/**
 * Converts a function's parameters and result as its `__sig` and `__i53abi` ask.
 * @param {string} code
 * @param {string} signature
 * @param {{unsigned: boolean, i53: boolean}} wants
 */
function adapt(code, signature, { unsigned, i53 }) {
  const [result, ...letters] = signature;
  const names = letters.map((_, index) => `a${index}`);
  const args = names.map((name, index) => {
    if (unsigned && letters[index] == "p") return `${name} >>> 0`;
    return i53 && letters[index] == "j" ? `Number(${name})` : name;
  });
  const call = i53 && result == "j" ? `BigInt(f(${args}))` : `f(${args})`;
  return call == `f(${names})` ? code : `((f) => (${names}) => ${call})(${code})`;
}

/**
 * @param {Record<string, any>} library
 * @param {string} key
 * @param {boolean} hasHighAddresses whether a pointer can be above 2 GB
 */
function expressionOf(library, key, hasHighAddresses) {
  const value = library[key];
  // A string is another entry's name, or else code.
  if (typeof value == "string") {
    return Object.hasOwn(library, value) ? variableOf(value) : value.replace(/^=|;\s*$/g, "");
  }
  const signature = typeof value == "function" && library[key + "__sig"];
  const wants = { unsigned: hasHighAddresses, i53: !!library[key + "__i53abi"] };
  return signature ? adapt(sourceOf(value), signature, wants) : sourceOf(value);
}

/** @param {string | (() => string | undefined) | undefined} code */
const toStatements = (code) => (typeof code == "function" ? code() : code) ?? "";

/**
 * @param {Record<string, any>} library all entries
 * @param {Record<string, string>} files where each came from
 * @param {Record<string, any>} settings
 */
export function toDefinitions(library, files, settings) {
  const keys = Object.keys(library).filter((key) => !DECORATOR.test(key));
  return keys.map((key) => {
    const origin = `${key} in ${files[key] ?? "a library"}`;
    try {
      /** @type {(string | (() => string))[]} a function gives code to run */
      const dependencies = library[key + "__deps"] ?? [];
      if (!Array.isArray(dependencies)) throw Error("its __deps must be an array");
      const statements = [
        ...dependencies.filter((item) => typeof item == "function"),
        library[key + "__postset"],
        // threads/forward.js looks for this.
        settings.PTHREADS && /sync/.test(library[key + "__proxy"])
          ? `${variableOf(key)}.isProxied = true`
          : "",
      ];
      return {
        origin,
        variable: variableOf(key),
        symbol: key.startsWith("$") ? "" : key,
        text: expressionOf(library, key, settings.CAN_ADDRESS_2GB) || "undefined",
        isComputed: typeof library[key] == "string",
        isAsync: !!library[key + "__async"],
        dependencies: dependencies.filter((item) => typeof item == "string").map(variableOf),
        postset: statements.map(toStatements).filter(Boolean).join("\n;"),
      };
    } catch (/** @type {any} */ error) {
      throw new LibraryError(`${origin}: ${error.message}`);
    }
  });
}
