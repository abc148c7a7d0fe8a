// JavaScript classes that override a C++ class's virtual methods.

import { BindingError } from "./errors.js";
import { named, put } from "./names.js";
import { STATE } from "./objects.js";

/** @typedef {import("./types.js").BoundClass} BoundClass */
/** @typedef {import("./types.js").Handle} Handle */

/** @type {Map<number, Handle>} the extended objects, by their wrappers' addresses */
const instances = /* @__PURE__ */ new Map();

/**
 * @param {BoundClass} base
 * @param {Handle} instance
 */
const requireOverrides = (base, instance) => {
  for (let type = base; type; type = type.bases[0]?.type) {
    for (const name of type.pureVirtuals) {
      if (instance[name] != type.create.prototype[name]) continue;
      const message = `the pure virtual method ${name} has to be implemented in JavaScript`;
      throw Object.assign(new BindingError(message), { name: "PureVirtualError" });
    }
  }
};

/** @type {NonNullable<BoundClass["recognize"]>} */
const recognize = (address, owner) => {
  const instance = instances.get(address);
  if (!instance || !owner) return instance;
  const state = instance[STATE];
  if (!state.owner) {
    state.owner = owner;
  } else if (owner.smart) {
    state.owner.count++;
    owner.destroy(owner.address);
  }
  return instance;
};

/**
 * @param {BoundClass} base its `implement` makes a wrapper around a JavaScript object
 * @param {BoundClass} wrapper
 */
export const allowSubclassing = (base, wrapper) => {
  const parent = wrapper.create.prototype;
  wrapper.recognize = recognize;
  parent.__destruct = () => {};
  /** @param {unknown[]} args */
  parent.__construct = function (...args) {
    requireOverrides(base, this);
    const state = base.create.implement(this, ...args)[STATE];
    state.isExtended = true;
    this[STATE] = state;
    instances.set(state.ptr, this);
  };

  put(base.create, "extend", (/** @type {string} */ name, /** @type {object} */ members = {}) => {
    /**
     * @this {Handle}
     * @param {unknown[]} args
     */
    function Subclass(...args) {
      this.__construct(...args);
    }
    Object.setPrototypeOf(Subclass.prototype, parent);
    Object.defineProperties(Subclass.prototype, {
      ...Object.getOwnPropertyDescriptors(members),
      __parent: { value: parent },
    });
    return named(Subclass, name);
  });
};

/** @param {any} object what a wrapper that is being destroyed forwarded to */
export const forgetInstance = (object) => {
  const state = object?.[STATE];
  if (!state?.isExtended) return;
  try {
    object.__destruct();
  } finally {
    instances.delete(state.ptr);
    state.ptr = 0;
  }
};
