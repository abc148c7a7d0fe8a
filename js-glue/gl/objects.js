// The numbers by which C names WebGL's objects. All kinds and all contexts share one table.

import { heapWords } from "../runtime/views.js";
import { gl } from "./context.js";

/** @type {any[]} */
export const objects = [null];
/** @type {number[]} */
const freeNames = [];

/** @type {(object: any, kind: string, name: number) => number} */
export const placeObject = (object, kind, name) => {
  object.kind = kind;
  objects[name] = object;
  return (object.id = name);
};

/**
 * @param {any} object null from a context that is lost
 * @param {string} kind such as "Texture"
 */
export const nameObject = (object, kind) =>
  object ? placeObject(object, kind, freeNames.pop() ?? objects.length) : 0;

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
