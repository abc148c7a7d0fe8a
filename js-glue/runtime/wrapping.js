// For JavaScript that stands in for a function of the program.

/** @typedef {((...args: any[]) => any) & {inner?: any}} Wrapper */

/**
 * Gives a wrapper the length of what it wraps, and `inner`, which the function table takes.
 * @param {Wrapper} wrapper
 * @param {Function} inner
 * @returns {Wrapper}
 */
export const wrapping = (wrapper, inner, length = inner.length) =>
  Object.defineProperties(wrapper, { inner: { value: inner }, length: { value: length } });

/**
 * Turns lists of function pointers by signature the other way round.
 * @param {Record<string, number[]>} lists
 * @returns {Map<number, string>}
 */
export const signaturesByPointer = (lists) =>
  new Map(
    Object.entries(lists).flatMap(([signature, pointers]) =>
      pointers.map((pointer) => [pointer, signature]),
    ),
  );

/** @type {(target: Wrapper) => Wrapper} */
export const alwaysAsync =
  (target) =>
  async (...args) =>
    target(...args);
