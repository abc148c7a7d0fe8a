// Numbers in memory, by LLVM's names for their types. Any name that ends in * is a pointer.

import { heapBytes, heapData } from "../runtime/views.js";

/** @param {string} type */
const assertPointer = (type) => {
  if (!type.endsWith("*")) {
    throw TypeError(`unknown type ${type}; use i8, i16, i32, i64, float, double or *`);
  }
};

/** @param {number} address */
export const getValue = (address, type = "i8") => {
  const data = heapData();
  address >>>= 0;
  switch (type) {
    case "i1":
    case "i8":
      return data.getInt8(address);
    case "i16":
      return data.getInt16(address, true);
    case "i32":
      return data.getInt32(address, true);
    case "i64":
      return data.getBigInt64(address, true);
    case "float":
      return data.getFloat32(address, true);
    case "double":
      return data.getFloat64(address, true);
  }
  assertPointer(type);
  return data.getUint32(address, true);
};

/**
 * @param {number} address
 * @param {any} value a number; for i64 also a BigInt
 */
export const setValue = (address, value, type = "i8") => {
  const data = heapData();
  address >>>= 0;
  switch (type) {
    case "i1":
    case "i8":
      return data.setInt8(address, value);
    case "i16":
      return data.setInt16(address, value, true);
    case "i32":
      return data.setInt32(address, value, true);
    case "i64":
      return data.setBigInt64(address, BigInt(value), true);
    case "float":
      return data.setFloat32(address, value, true);
    case "double":
      return data.setFloat64(address, value, true);
  }
  assertPointer(type);
  data.setUint32(address, value, true);
};

/**
 * @param {ArrayLike<number>} bytes
 * @param {number} address
 */
export const writeArrayToMemory = (bytes, address) => heapBytes().set(bytes, address >>> 0);

/**
 * @param {number} address
 * @param {number} size
 */
export const zeroMemory = (address, size) => {
  heapBytes().fill(0, address >>> 0, (address >>> 0) + size);
};

/**
 * @param {number} size
 * @param {number} alignment
 */
export const alignMemory = (size, alignment) => Math.ceil(size / alignment) * alignment;
