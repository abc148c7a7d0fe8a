/** A call or a binding that breaks the rules of the bindings. */
export class BindingError extends Error {
  name = "BindingError";
}

/** @param {any} value */
const describe = (value) =>
  value == null || typeof value == "number"
    ? value
    : typeof value == "object"
      ? `an instance of ${value.constructor?.name ?? "Object"}`
      : `a ${typeof value}`;

/**
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
export const refuse = (expected, value) => {
  throw TypeError(`expected ${expected}, got ${describe(value)}`);
};
