// The numbers by which C names contexts.

import { gl, setContext } from "./context.js";
import { enableExtension, enableUsualExtensions } from "./extensions.js";
import { forgetObject, nameObject, objectOf, objects } from "./objects.js";

/** @param {number} handle */
export const contextOf = (handle) => objectOf(handle, "Context");

/** @param {any} context which has come back without its extensions and objects */
const recover = (context) => {
  for (const name of context.extensions) enableExtension(context, name);
  if (FULL_ES2) context.clientArrays = context.clientIndices = undefined;
};

/** @type {(context: any, version: number, enablesExtensions: unknown) => number} */
export const addContext = (context, version, enablesExtensions) => {
  if (!context) return 0;
  if (!context.extensions) {
    context.extensions = new Set();
    // By capturing, it comes before the program's own listeners.
    context.canvas.addEventListener("webglcontextrestored", () => recover(context), true);
  }
  context.version = version;
  if ((context.enablesExtensions = enablesExtensions)) enableUsualExtensions(context);
  // A canvas has one context, however often it is asked.
  return objects[context.id] == context ? context.id : nameObject(context, "Context");
};

/** @param {number} handle or 0 for none */
export const makeCurrent = (handle) => {
  if (handle && !contextOf(handle)) return false;
  setContext(contextOf(handle));
  return true;
};

/** @param {number} handle */
export const removeContext = (handle) => {
  if (!contextOf(handle)) return false;
  if (gl == objects[handle]) setContext(null);
  forgetObject(handle);
  return true;
};
