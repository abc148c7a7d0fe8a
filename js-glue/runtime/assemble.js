// Writes the tiny modules that give a JavaScript function a wasm type.

/** @type {Record<string, number>} wasm's code for each letter of a signature */
const VALUE_TYPES = { i: 0x7f, p: 0x7f, j: 0x7e, f: 0x7d, d: 0x7c, e: 0x6f };

/** @param {number} value below 16,384 */
export const number = (value) => [(value & 127) | 128, value >> 7];

/** @param {(number | number[])[]} items */
const vector = (items) => [...number(items.length), ...items.flat()];

/** @param {string} signature the result's letter, then the parameters' */
const functionType = (signature) => {
  const [result, ...parameters] = [...signature].map((letter) => VALUE_TYPES[letter]);
  return [0x60, ...vector(parameters), ...vector(result ? [result] : [])];
};

/** @param {number} index below 10 */
const digitName = (index) => [1, 48 + index];

/**
 * Compiles a module of up to ten functions.
 * @param {string[]} signatures of the imports, and then of the functions that it defines
 * @param {number[][]} [bodies] their instructions
 * @param {number[][]} [globals]
 * @returns {(...imports: unknown[]) => any[]} makes an instance, and gives all of its functions
 */
export const assemble = (signatures, bodies = [], globals = []) => {
  const indices = [...signatures.keys()];
  const imported = indices.slice(0, indices.length - bodies.length);
  /** By their ids. */
  const sections = {
    1: signatures.map(functionType),
    2: imported.map((index) => [0, ...digitName(index), 0, index]),
    3: indices.slice(imported.length),
    6: globals,
    7: indices.map((index) => [...digitName(index), 0, index]),
    10: bodies.map((body) => vector([0, ...body, 0x0b])),
  };
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const contents = Object.entries(sections).flatMap(([id, items]) => [+id, ...vector(vector(items))]);
  const module = new WebAssembly.Module(Uint8Array.of(...header, ...contents));
  return (...imports) =>
    Object.values(new WebAssembly.Instance(module, { "": /** @type {any} */ (imports) }).exports);
};
