// The numbers by which C names WebGL's objects. All kinds and all contexts share one table.

import { heapWords } from "../runtime/views.js";
import { gl } from "./context.js";

/** @type {any[]} */
export const objects = [null];
/** @type {number[]} */
const freeNames = [];

/**
 * @param {any} object null from a context that is lost
 * @param {string} kind such as "Texture"
 * @returns {number}
 */
export const nameObject = (object, kind) => {
  if (!object) return 0;
  object.kind = kind;
  objects[(object.id = freeNames.pop() ?? objects.length)] = object;
  return object.id;
};

/** @type {(name: number, kind: string) => any} C may hold a name that another kind has reused */
export const objectOf = (name, kind) => (objects[name]?.kind == kind ? objects[name] : null);

/** @param {number} name */
export const forgetObject = (name) => {
  if (objects[name]) freeNames.push(name);
  objects[name] &&= null;
};

/** @type {(method: string, kind: string, count: number, names: number) => void} */
export const createObjects = (method, kind, count, names) => {
  for (let i = 0; i < count; i++) heapWords()[(names >>> 2) + i] = nameObject(gl[method](), kind);
};

/** @type {(method: string, kind: string, count: number, names: number) => void} */
export const deleteObjects = (method, kind, count, names) => {
  for (let i = 0; i < count; i++) {
    const name = heapWords()[(names >>> 2) + i];
    if (!objectOf(name, kind)) continue;
    gl[method](objects[name]);
    forgetObject(name);
  }
};
