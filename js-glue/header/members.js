// Puts what a header declares on `Module` and on its classes, and tells overloads apart.

import { BindingError } from "../bind/errors.js";
import { claimName, named, put } from "../bind/names.js";
import { STATE } from "../bind/objects.js";

/** @typedef {import("../bind/types.js").BoundClass} BoundClass */
/** @typedef {import("../bind/types.js").Callable} Callable */

/** @type {Set<string>} */
const claimed = /* @__PURE__ */ new Set();

/**
 * Makes the namespaces that a name lies in.
 * @param {string} path such as geo.Point.origin
 * @returns {[object, string]} the innermost, and the name in it
 */
const scopeOf = (path) => {
  const names = path.split(".");
  if (!claimed.has(names[0])) claimName(names[0]);
  claimed.add(names[0]);
  const name = /** @type {string} */ (names.pop());
  let scope = Module;
  for (const outer of names) {
    const inner = Object.getOwnPropertyDescriptor(scope, outer)?.value;
    if (Object(inner) !== inner) put(scope, outer, {});
    scope = scope[outer];
  }
  return [scope, name];
};

/** @type {(path: string, value: unknown) => void} */
export const place = (path, value) => {
  const [scope, name] = scopeOf(path);
  put(scope, name, typeof value == "function" ? named(value, name) : value);
};

/** @type {(holder: object, name: string, get: Callable, set?: Callable) => void} */
const defineAccessors = (holder, name, get, set) => {
  set ??= () => {
    throw new BindingError(`${name} is read-only`);
  };
  Object.defineProperty(holder, name, { get, set, enumerable: true, configurable: true });
};

/** @type {(path: string, get: Callable, set?: Callable) => void} */
export const placeVariable = (path, get, set) => defineAccessors(...scopeOf(path), get, set);

/** @type {(type: BoundClass, name: string, method: Callable) => unknown} */
export const addMethod = (type, name, method) =>
  put(type.create.prototype, name, named(method, name));

/** @type {(type: BoundClass, name: string, get: Callable, set?: Callable) => void} */
export const addProperty = (type, name, get, set) =>
  defineAccessors(type.create.prototype, name, get, set);

/**
 * A JavaScript class has one base, so the members of further ones are copied.
 * @type {(type: BoundClass, base: BoundClass, upcast: (address: number) => number) => void}
 */
export const addBase = (type, base, upcast) => {
  type.bases.push({ type: base, upcast });
  const { prototype } = type.create;
  for (let from = base.create.prototype; from; from = Object.getPrototypeOf(from)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
      if (!(name in prototype)) Object.defineProperty(prototype, name, member);
    }
  }
};

/** @type {(whole: any, part: any) => any} */
export const asConstAs = (whole, part) => {
  part[STATE].isConst ||= whole[STATE].isConst;
  return part;
};

/** @param {unknown} value */
export const isInteger = (value) => typeof value == "number" && (value | 0) === value;

/** @param {unknown} value */
export const isUnsigned = (value) => typeof value == "number" && value >>> 0 === value;

/** @type {(actual: BoundClass, wanted: BoundClass) => boolean} */
const derivesFrom = (actual, wanted) =>
  actual == wanted || actual.bases.some((base) => derivesFrom(base.type, wanted));

/** @type {(value: any, type: BoundClass) => boolean} */
export const isInstance = (value, type) => !!value?.[STATE] && derivesFrom(value[STATE].type, type);
