// A C++ exception reaches JavaScript as an Error, and its C++ object has been destroyed by then.

/** @param {Error} error */
export const getExceptionMessage = (error) => [error.name, error.message || undefined];

/** There is nothing left to count. */
const ignore = () => {};

export { ignore as decrementExceptionRefcount, ignore as incrementExceptionRefcount };

/** Only for `instanceof`: what exit() throws has to stay a trap. */
export const ExitStatus = {
  [Symbol.hasInstance]: (/** @type {any} */ error) => error?.name == "ExitStatus",
};
