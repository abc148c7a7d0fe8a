// What a library can use between {{{ and }}}, besides the settings. Each gives JavaScript as text.

import { ERRNO } from "../files/errno.js";

/** @type {Record<string, [view: string, shift: number]>} */
const TYPES = {
  i1: ["HEAP8", 0],
  i8: ["HEAP8", 0],
  u8: ["HEAPU8", 0],
  i16: ["HEAP16", 1],
  u16: ["HEAPU16", 1],
  i32: ["HEAP32", 2],
  u32: ["HEAPU32", 2],
  i64: ["HEAP64", 3],
  u64: ["HEAPU64", 3],
  float: ["HEAPF32", 2],
  double: ["HEAPF64", 3],
};

/** @param {string} type */
function layoutOf(type) {
  const layout = TYPES[type.endsWith("*") ? "u32" : type.replace("53", "64")];
  if (!layout) throw Error(`unknown type ${type}`);
  return layout;
}

/** @type {(address: string, offset: string | number, type: string) => string} */
function element(address, offset, type) {
  const [view, shift] = layoutOf(type);
  return `${view}[((${address}) + (${offset})) >>> ${shift}]`;
}

export const MACROS = {
  POINTER_SIZE: 4,
  POINTER_TYPE: "u32",
  POINTER_WASM_TYPE: "i32",
  SIZE_TYPE: "u32",
  LONG_TYPE: "i32",
  WASM_PAGE_SIZE: 65536,
  cDefs: new Proxy(ERRNO, {
    get(known, /** @type {string} */ name) {
      if (name in known) return known[name];
      throw Error(`cDefs.${name} is not known; write its value`);
    },
  }),

  /** @type {typeof element} */
  makeGetValue: (address, offset, type) =>
    type.endsWith("53")
      ? `Number(${element(address, offset, type)})`
      : element(address, offset, type),

  /** @type {(address: string, offset: string | number, value: string, type: string) => string} */
  makeSetValue: (address, offset, value, type) =>
    `${element(address, offset, type)} = ${/53$|64$/.test(type) ? "BigInt" : ""}(${value})`,

  /** @type {(signature: string, pointer: string) => string} */
  makeDynCall: (signature, pointer) => `getWasmTableEntry(${pointer})`,

  /** @param {string} type */
  getHeapForType: (type) => layoutOf(type)[0],

  /** @type {(address: string, type: string) => string} */
  getHeapOffset: (address, type) => `((${address}) >>> ${layoutOf(type)[1]})`,

  /** @param {string} type */
  getNativeTypeSize: (type) => 1 << layoutOf(type)[1],

  runtimeKeepalivePush: () => "runtimeKeepalivePush();",
  runtimeKeepalivePop: () => "runtimeKeepalivePop();",

  // Pointers are numbers, so these have nothing to convert.
  /** @param {string} value */
  to64: (value) => value,
  /** @param {string} value */
  from64Expr: (value) => value,
  from64: () => "",
};
