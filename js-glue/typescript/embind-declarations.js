// Stands in for embind's imports, and turns what they are told into TypeScript.

import { UTF8ToString } from "../api/utf8.js";
import { className, functionName, readSignature, readType } from "../bind/descriptions.js";
import { TYPED_ARRAYS } from "../bind/typed-arrays.js";
import { NULLABLE } from "../bind/uses.js";
import { functionAt } from "../runtime/table.js";

/** @typedef {{input: string, output: string, isOptional?: boolean}} Spelling of a type */
/** @typedef {() => string} Line written once every type is known */

/** @type {Map<number, Spelling>} by the address of the description */
const spellings = new Map();
/** @type {Map<number, () => string>} by key */
const names = new Map();
/** @type {Map<number, {instance: Line[], statics: Line[], values: string[]}>} by key */
const parts = new Map();
/** @type {Line[]} */
const types = [];
/** @type {Line[]} */
const members = [];

/** @param {number} key */
const partsOf = (key) => {
  if (!parts.has(key)) parts.set(key, { instance: [], statics: [], values: [] });
  return /** @type {NonNullable<ReturnType<typeof parts.get>>} */ (parts.get(key));
};

/** A type that is never bound has no values. */
const nameOf = (/** @type {number} */ key) => names.get(key)?.() ?? "never";

/** @type {(address: number, output: string, input?: string) => unknown} */
const define = (address, output, input = output) => spellings.set(address, { input, output });

/** @param {number} address */
const spell = (address) => {
  functionAt(readType(address).define)(address);
  return /** @type {Spelling} */ (spellings.get(address));
};

/** @param {string} name */
const member = (name) => {
  if (name.startsWith("@@")) return `[Symbol.${name.slice(2)}]`;
  return /^[a-z_$][\w$]*$/i.test(name) && name != "new" ? name : JSON.stringify(name);
};

/** @param {Line[]} lines */
const indent = (lines) => lines.map((line) => line().replace(/^/gm, "  ") + "\n").join("");
/** @param {Line[]} lines */
const block = (lines) => `{\n${indent(lines)}}`;

/**
 * @param {number} signature
 * @param {{bound?: string, isMethod?: boolean, result?: string}} options `bound` is the name
 */
const callable = (signature, { bound = "", isMethod = false, result }) => {
  const [returned, ...all] = readSignature(signature).types.map(spell);
  const parameters = all.slice(+isMethod);
  const given = bound.match(/\((.*)\)/)?.[1].split(",") ?? [];
  const required = parameters.findLastIndex((type) => !type.isOptional) + 1;
  const list = parameters.map(
    ({ input }, i) => `${given[i]?.trim() || `arg${i}`}${i < required ? "" : "?"}: ${input}`,
  );
  return `(${list.join(", ")}): ${result ?? returned.output};`;
};

/** @type {(name: number, signature: number, isMethod?: boolean) => Line} */
const functionLine = (name, signature, isMethod) => {
  const [text, bound] = [functionName(name), UTF8ToString(name)];
  return () => member(text) + callable(signature, { bound, isMethod });
};

/** @param {number} signature */
const resultOf = (signature) => spell(readSignature(signature).types[0]);

/** @type {(key: number, name: number) => string} */
const nameType = (key, name) => {
  const text = className(name);
  names.set(key, () => text);
  return text;
};

/** @type {Record<string, (...args: number[]) => unknown>} see bind/host.h for the parameters */
export const recorders = {
  __bind_void_type: (address) => define(address, "void"),
  __bind_boolean_type: (address) => define(address, "boolean"),
  __bind_number_type: (address) => define(address, "number"),
  __bind_bigint_type: (address) => define(address, "bigint"),
  __bind_string_type: (address) =>
    define(address, "string", "string | ArrayBuffer | Uint8Array | Uint8ClampedArray | Int8Array"),
  __bind_c_string_type: (address) => define(address, "string | null"),
  __bind_wide_string_type: (address) => define(address, "string"),
  __bind_any_type: (address) => define(address, names.get(readType(address).target)?.() ?? "any"),
  __bind_view_type: (address) => define(address, TYPED_ARRAYS[readType(address).detail].name),

  __bind_optional_type(address) {
    const inner = spell(readType(address).target);
    const [input, output] = [inner.input, inner.output].map((type) => `${type} | undefined`);
    spellings.set(address, { input, output, isOptional: true });
  },

  __bind_promised_type: (address) =>
    define(address, `Promise<${spell(readType(address).target).output}>`),

  __bind_registered_type(address) {
    const { target, detail } = readType(address);
    define(address, nameOf(target) + (detail & NULLABLE ? " | null" : ""));
  },

  __bind_typescript(key, name, definition) {
    const text = UTF8ToString(definition);
    if (!name) return names.set(key, () => `(${text})`);
    const alias = nameType(key, name);
    types.push(() => `export type ${alias} = ${text};`);
  },

  __bind_function: (name, signature) => members.push(functionLine(name, signature)),

  __bind_constant(name, type) {
    const text = member(UTF8ToString(name));
    members.push(() => `readonly ${text}: ${spell(type).output};`);
  },

  __bind_enum(key, name, representation) {
    const [bound, text] = [member(UTF8ToString(name)), nameType(key, name)];
    const { statics, values } = partsOf(key);
    /** @type {(enumerator: string, number: number) => string} in the order of enum_value_type */
    const valueType = (enumerator, number) =>
      [`${text}Value<${number}>`, `${number}`, JSON.stringify(enumerator)][representation];
    enumerators.set(key, (enumerator, number) => {
      values.push(valueType(enumerator, number));
      statics.push(() => `readonly ${member(enumerator)}: ${valueType(enumerator, number)};`);
    });
    if (!representation) {
      types.push(
        () => `export interface ${text}Value<T extends number> {\n  readonly value: T;\n}`,
      );
    }
    types.push(() => `export type ${text} = ${values.join(" | ") || "never"};`);
    members.push(() => `readonly ${bound}: ${block(statics)};`);
  },

  __bind_enumerator: (key, name, number) => enumerators.get(key)?.(UTF8ToString(name), number),

  __bind_field(key, name, getter) {
    const text = member(UTF8ToString(name));
    partsOf(key).instance.push(() => {
      const { output, isOptional } = resultOf(getter);
      return name ? `${text}${isOptional ? "?" : ""}: ${output};` : output;
    });
  },

  __bind_value_type(key, name, isArray) {
    const text = nameType(key, name);
    const fields = partsOf(key).instance;
    types.push(() =>
      isArray
        ? `export type ${text} = [${fields.map((element) => element()).join(", ")}];`
        : `export interface ${text} ${block(fields)}`,
    );
  },

  __bind_class(key, name, destroy, base) {
    const text = nameType(key, name);
    const { instance, statics } = partsOf(key);
    const body = () => block([...instance, () => `clone(): ${text};`]);
    statics.push(() => `readonly prototype: ${text};`);
    // Unlike `extends`, an intersection lets a method hide one with other parameters.
    types.push(() =>
      base
        ? `export type ${text} = ${body()} & ${nameOf(base)};`
        : `export interface ${text} extends ClassHandle ${body()}`,
    );
    members.push(() => {
      const side = block(statics);
      return `readonly ${text}: ${side.includes("\n  new (") ? "" : "Function & "}${side};`;
    });
  },

  __bind_constructor: (key, signature) =>
    partsOf(key).statics.push(() => `new ${callable(signature, { result: nameOf(key) })}`),

  __bind_method(key, name, kind, signature) {
    const isStatic = kind == 2;
    partsOf(key)[isStatic ? "statics" : "instance"].push(functionLine(name, signature, !isStatic));
  },

  __bind_property(key, name, isStatic, getter, context, setter) {
    const text = member(UTF8ToString(name));
    partsOf(key)[isStatic ? "statics" : "instance"].push(
      () => `${setter ? "" : "readonly "}${text}: ${resultOf(getter).output};`,
    );
  },

  __bind_iterable: (key, size, get, element) =>
    partsOf(key).instance.push(() => `[Symbol.iterator](): Iterator<${spell(element).output}>;`),

  __bind_smart_pointer: (key, pointee) => names.set(key, () => `${nameOf(pointee)} | null`),

  __bind_subclassing: (key, wrapper) =>
    partsOf(key).statics.push(
      () => `extend(name: string, members: object): new (...args: any[]) => ${nameOf(wrapper)};`,
    ),
};

/** @type {Map<number, (name: string, number: number) => void>} by the enum's key */
const enumerators = new Map();

export const writeDeclarations = () => ({
  types: types.map((line) => line() + "\n").join(""),
  members: indent(members),
});
