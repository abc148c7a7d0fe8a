// Smart pointers. A handle that came from one owns a copy of it on the heap.

import { exitStatus } from "../runtime/lifecycle.js";
import { BindingError } from "./errors.js";
import { lendHandle } from "./handles.js";
import { owe } from "./loans.js";
import { addressOf, handlePrototype, STATE, wrapObject } from "./objects.js";
import { CONST, NULLABLE, OWNED } from "./uses.js";

/** @typedef {import("./types.js").Owner} Owner */
/** @typedef {import("./types.js").SmartPointer} SmartPointer */

/** @type {FinalizationRegistry<() => void> | undefined} */
let forgotten;

/**
 * Releases the pointer when its last handle is deleted or, failing that, collected.
 * @param {SmartPointer} smart
 * @param {number} address
 */
const hold = (smart, address) => {
  forgotten ??= new FinalizationRegistry((release) => exitStatus === undefined && release());
  /** @type {Owner} */
  const owner = {
    count: 1,
    address,
    smart,
    destroy() {
      forgotten?.unregister(this);
      smart.destroy(address);
    },
  };
  forgotten.register(owner, smart.destroy.bind(null, address), owner);
  return owner;
};

/**
 * @param {SmartPointer} smart
 * @param {any} handle
 * @param {number} uses
 */
const toPointer = (smart, handle, uses) => {
  const state = handle?.[STATE];
  const object = addressOf(handle, state, smart.pointee, NULLABLE | (smart.isConst ? CONST : 0));
  /** @type {Owner | undefined} */
  const owner = state?.owner;
  // C++ gets a copy where it might change the pointer.
  if (owner?.smart == smart && (uses & CONST || !smart.isStandard)) return owner.address;

  const keep = () => {
    const clone = handlePrototype.clone.call(handle);
    return () => handlePrototype.delete.call(clone);
  };
  const canShare = !handle || owner?.smart || (owner && smart.isStandard);
  const sibling = owner?.smart?.isStandard ? owner.address : 0;
  const pointer = canShare && smart.share(object, sibling, lendHandle(keep));
  if (pointer) return owe(smart.destroy, pointer);
  throw new BindingError(
    `this ${state.type.name} is not held in a way that a smart pointer can share`,
  );
};

/**
 * @param {SmartPointer} smart
 * @param {number} uses
 * @returns {import("./types.js").Type}
 */
export const smartPointerType = (smart, uses) => ({
  toWire: (handle) => toPointer(smart, handle, uses),
  fromWire: (pointer) => {
    const object = smart.get(pointer);
    const isOwned = uses & OWNED;
    if (isOwned && !object) smart.destroy(pointer);
    const owner = isOwned && object ? hold(smart, pointer) : null;
    return wrapObject(smart.pointee, object, smart.isConst ? CONST : 0, owner);
  },
});
