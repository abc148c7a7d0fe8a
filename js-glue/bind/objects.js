// The handles by which JavaScript holds C++ objects, and the classes that they belong to.

import { heapWords } from "../runtime/views.js";
import { BindingError, refuse } from "./errors.js";
import { lend, owe } from "./loans.js";
import { named } from "./names.js";
import { CONST, COPY, NULLABLE, OWNED, TRANSFERRED } from "./uses.js";

/** @typedef {import("./types.js").BoundClass} BoundClass */
/** @typedef {import("./types.js").Handle} Handle */
/** @typedef {import("./types.js").Owner} Owner */
/** @typedef {import("./types.js").State} State */

/** The key of a handle's `State`. */
export const STATE = /* @__PURE__ */ Symbol("state");

/**
 * @param {any} handle
 * @returns {State}
 */
const liveState = (handle) => {
  const state = handle?.[STATE] ?? refuse("an object of a bound class", handle);
  if (!state.ptr) throw new BindingError(`this ${state.type.name} has been deleted`);
  return state;
};

/**
 * @param {object} prototype
 * @param {State} state
 * @returns {Handle}
 */
const makeHandle = (prototype, state) => {
  const handle = Object.create(prototype);
  handle[STATE] = state;
  return handle;
};

/** @param {State} state */
const disown = (state) => {
  state.owner = null;
  if (!state.isExtended) state.ptr = 0;
};

/** @param {Handle} handle */
const rootOf = (handle) => {
  let { type, ptr } = liveState(handle);
  for (let base; (base = type.bases[0]); type = base.type) ptr = base.upcast(ptr);
  return { type, ptr };
};

/** @type {{handles: Set<Handle>, schedule?: (flush: () => void) => void}} */
export const pendingDeletes = { handles: /* @__PURE__ */ new Set() };

export const flushPendingDeletes = () => {
  for (const handle of pendingDeletes.handles) {
    pendingDeletes.handles.delete(handle);
    if (!handle.isDeleted()) handle.delete();
  }
};

/** @type {Handle} what every handle inherits; a C++ method may hide any of it */
export const handlePrototype = {
  get $$() {
    return this[STATE];
  },

  delete() {
    const state = liveState(this);
    const { owner } = state;
    // An extended object is handed out as itself, and so stands for all of its owner's count.
    if (!state.isExtended || owner?.count == 1) disown(state);
    if (owner && !--owner.count) owner.destroy(owner.address);
  },

  isDeleted() {
    return !this[STATE].ptr;
  },

  clone() {
    const state = liveState(this);
    if (state.owner) state.owner.count++;
    return state.isExtended ? this : makeHandle(Object.getPrototypeOf(this), { ...state });
  },

  /** @param {any} other */
  isAliasOf(other) {
    if (!other?.[STATE]) return false;
    const [left, right] = [this, other].map(rootOf);
    return left.type == right.type && left.ptr == right.ptr;
  },

  deleteLater() {
    liveState(this);
    if (!pendingDeletes.handles.size) pendingDeletes.schedule?.(flushPendingDeletes);
    pendingDeletes.handles.add(this);
    return this;
  },
};

/**
 * @param {string} name
 * @param {BoundClass["destroy"]} destroy
 * @param {BoundClass} [base]
 * @param {(address: number) => number} [upcast] gives an object's address as `base`
 */
export const defineClass = (name, destroy, base, upcast) => {
  /** @param {unknown[]} args */
  function create(...args) {
    if (!new.target) throw new BindingError(`use new to construct a ${name}`);
    if (!type.construct) throw new BindingError(`${name} has no constructor`);
    const handle = type.construct(...args);
    if (!handle) throw new BindingError(`the factory of ${name} returned null`);
    return new.target == create ? handle : Object.setPrototypeOf(handle, new.target.prototype);
  }
  const bases = base && upcast ? [{ type: base, upcast }] : [];
  /** @type {BoundClass} */
  const type = { name, create: named(create, name), destroy, bases, pureVirtuals: [] };
  Object.setPrototypeOf(create.prototype, base ? base.create.prototype : handlePrototype);
  if (base) Object.setPrototypeOf(create, base.create);
  // Where the engine lacks the symbol, compilers of `using` agree on this one.
  handlePrototype[Symbol.dispose ?? Symbol.for("Symbol.dispose")] ??= function () {
    if (!this.isDeleted()) this.delete();
  };
  return type;
};

/** @type {(address: number, type: BoundClass, wanted: BoundClass) => number} 0 if it is none */
const upcastTo = (address, type, wanted) => {
  if (type == wanted) return address;
  for (const base of type.bases) {
    const found = upcastTo(base.upcast(address), base.type, wanted);
    if (found) return found;
  }
  return 0;
};

/**
 * @param {any} value
 * @param {BoundClass} wanted
 * @param {number} uses
 */
const convertAddress = (value, wanted, uses) => {
  if (value === null && uses & NULLABLE) return 0;
  const state = value?.[STATE] && liveState(value);
  const address = state && upcastTo(state.ptr, state.type, wanted);
  if (!address) refuse(`an instance of ${wanted.name}`, value);
  if (state.isConst && !(uses & CONST)) {
    throw new BindingError(`this ${state.type.name} is const, and the call may change it`);
  }
  return address;
};

/**
 * @param {any} value
 * @param {State | undefined} state the value's; a caller that sees one class reads it faster
 * @param {BoundClass} type
 * @param {number} uses
 * @returns {number} the address of the object as a `type`
 */
export const addressOf = (value, state, type, uses) =>
  state !== undefined && state.type === type && state.ptr !== 0 && state.isConst === false
    ? state.ptr
    : convertAddress(value, type, uses);

/**
 * Lends a slot with the object's address, which C++ clears when it takes the object over.
 * @param {Handle | null} handle
 * @param {number} address
 */
const offer = (handle, address) => {
  const state = handle?.[STATE];
  const owner = state?.owner;
  if (state && (owner?.count != 1 || owner.smart)) {
    throw new BindingError(`a unique_ptr needs the only handle that owns this ${state.type.name}`);
  }
  const slot = lend(4);
  heapWords()[slot >>> 2] = address;
  if (!state) return slot;
  // Meanwhile a callback must not delete it.
  state.owner = null;
  return owe((slot) => {
    if (heapWords()[slot >>> 2]) state.owner = owner;
    else disown(state);
  }, slot);
};

/**
 * @param {BoundClass} declared
 * @param {number} address
 * @param {number} uses
 * @param {Owner | null} [holder] a smart pointer to the object
 * @returns {Handle | null}
 */
export const wrapObject = (declared, address, uses, holder = null) => {
  if (!address) return null;
  let type = declared;
  let ptr = address >>> 0;
  if (declared.identify && !(uses & COPY)) [type, ptr] = declared.identify(ptr) ?? [type, ptr];
  let owner = holder;
  if (uses & OWNED) {
    // A derived class may hide its destructor.
    const destroy = /** @type {Owner["destroy"]} */ (type.destroy ?? declared.destroy);
    owner = { count: 1, address: type.destroy ? ptr : address, destroy, smart: null };
  }
  const isConst = (uses & (CONST | COPY)) == CONST;
  return (
    type.recognize?.(ptr, owner) ??
    makeHandle(type.create.prototype, { ptr, type, isConst, owner, isExtended: false })
  );
};

/**
 * @param {BoundClass} type
 * @param {number} uses
 * @returns {import("./types.js").Type}
 */
export const objectType = (type, uses) => ({
  toWire:
    uses & TRANSFERRED
      ? (value) => offer(value, convertAddress(value, type, uses))
      : (value) =>
          value == null
            ? convertAddress(value, type, uses)
            : addressOf(value, value[STATE], type, uses),
  fromWire: (address) => wrapObject(type, address, uses),
  neverLends: !(uses & TRANSFERRED),
});

/** @type {Map<number, BoundClass>} by the address of the std::type_info */
const polymorphicClasses = /* @__PURE__ */ new Map();

/**
 * Lets a pointer to a polymorphic class arrive as the class that the object really has.
 * @param {BoundClass} type
 * @param {number} typeInfo
 * @param {(address: number) => number} dynamicType gives an object's std::type_info
 * @param {(address: number) => number} wholeObject
 */
export const definePolymorphism = (type, typeInfo, dynamicType, wholeObject) => {
  polymorphicClasses.set(typeInfo, type);
  type.identify = (address) => {
    const actual = polymorphicClasses.get(dynamicType(address));
    if (actual?.create.prototype instanceof type.create) {
      return [/** @type {BoundClass} */ (actual), wholeObject(address) >>> 0];
    }
  };
};
