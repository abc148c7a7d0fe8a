// embind's classes and their members.

import { UTF8ToString } from "../api/utf8.js";
import { className, functionName } from "../bind/descriptions.js";
import { BindingError } from "../bind/errors.js";
import { toValue } from "../bind/handles.js";
import { claimName, put } from "../bind/names.js";
import { defineClass, definePolymorphism, objectType } from "../bind/objects.js";
import { addOverload, bindThunk } from "../bind/overloads.js";
import { register, registrationOf, whenBound } from "../bind/registry.js";
import { smartPointerType } from "../bind/smart-pointers.js";
import { allowSubclassing, forgetInstance } from "../bind/subclassing.js";
import { NULLABLE } from "../bind/uses.js";
import { guard } from "../runtime/boundary.js";
import { functionAt } from "../runtime/table.js";

/** @typedef {import("../bind/types.js").BoundClass} BoundClass */
/** @typedef {(...args: number[]) => void} Import see bind/host.h for the parameters */

// The order of `MethodKind`.
const PURE_VIRTUAL = 1;
const STATIC = 2;

/**
 * @param {number} key
 * @returns {BoundClass}
 */
const classOf = (key) => registrationOf(key).type;

/**
 * A class waits for its base, and its members wait with it.
 * @param {number} key
 * @param {(type: BoundClass) => void} bind
 */
const withClass = (key, bind) => whenBound(() => bind(classOf(key)));

/** @type {Import} */
export const __bind_class = (key, name, destroy, base, upcast) => {
  const text = className(name);
  claimName(text);
  const destructor = guard(functionAt(destroy), `the destructor of ${text}`);
  whenBound(
    () => {
      const type = base
        ? defineClass(text, destructor, classOf(base), functionAt(upcast))
        : defineClass(text, destructor);
      put(Module, text, type.create);
      register(key, { type, use: (uses) => objectType(type, uses) });
    },
    // An arrow function could not be called with `new`.
    (fail) =>
      put(Module, text, function () {
        fail();
      }),
  );
};

/** @type {Import} */
export const __bind_polymorphism = (key, typeInfo, dynamicType, wholeObject) =>
  withClass(key, (type) =>
    definePolymorphism(type, typeInfo, functionAt(dynamicType), functionAt(wholeObject)),
  );

/** @type {Import} */
export const __bind_constructor = (key, signature, context) =>
  withClass(key, (type) =>
    addOverload(type, "construct", type.name, signature, context, "constructor"),
  );

/** @type {Import} */
export const __bind_method = (key, name, kind, signature, context) => {
  const text = functionName(name);
  const member = text.startsWith("@@") ? /** @type {any} */ (Symbol)[text.slice(2)] : text;
  withClass(key, ({ name, create, pureVirtuals }) => {
    if (kind == PURE_VIRTUAL) pureVirtuals.push(member);
    const [holder, role] = kind == STATIC ? [create, "function"] : [create.prototype, "method"];
    addOverload(holder, member, `${name}.${text}`, signature, context, /** @type {any} */ (role));
  });
};

/** @type {Import} */
export const __bind_property = (key, name, isStatic, getter, getContext, setter, setContext) => {
  const text = UTF8ToString(name);
  withClass(key, (type) => {
    const title = `${type.name}.${text}`;
    /** @type {(get: () => unknown, set?: (value: unknown) => void) => void} */
    const define = (get, set = get) => {
      const holder = isStatic ? type.create : type.create.prototype;
      Object.defineProperty(holder, text, { get, set, enumerable: true, configurable: true });
    };
    const refuseChange = () => {
      throw new BindingError(`${title} is read-only`);
    };
    whenBound(
      () =>
        define(
          bindThunk(title, getter, getContext, !isStatic).call,
          setter ? bindThunk(title, setter, setContext, !isStatic).call : refuseChange,
        ),
      define,
    );
  });
};

/** @type {Import} */
export const __bind_iterable = (key, size, get) => {
  const [sizeName, getName] = [UTF8ToString(size), UTF8ToString(get)];
  withClass(key, ({ create }) => {
    create.prototype[Symbol.iterator] = function* () {
      for (let index = 0; index < this[sizeName](); index++) yield this[getName](index);
    };
  });
};

/** @type {Import} */
export const __bind_smart_pointer = (key, pointee, isConst, isStandard, get, share, destroy) =>
  withClass(pointee, (type) => {
    const smart = {
      pointee: type,
      isConst: !!isConst,
      isStandard: !!isStandard,
      get: functionAt(get),
      share: functionAt(share),
      destroy: guard(functionAt(destroy), `the destructor of ${type.name}`),
    };
    register(key, { use: (uses) => (uses & NULLABLE ? undefined : smartPointerType(smart, uses)) });
  });

/** @type {Import} */
export const __bind_subclassing = (key, wrapper) =>
  withClass(wrapper, (type) => allowSubclassing(classOf(key), type));

/** @type {Import} */
export const __bind_wrapper_destroyed = (object) => forgetInstance(toValue(object));
