// What happens when a call that has waited comes to its end.

import { explain } from "../runtime/boundary.js";
import { exitStatus, finishMain, publishStatus, settle } from "../runtime/lifecycle.js";
import { hold, release, runCallback } from "../runtime/schedule.js";

let hasMainEnded = false;

/** @param {number} status */
const endMain = (status) => {
  hasMainEnded = true;
  finishMain(status | 0);
  return status | 0;
};

/** @param {Promise<number>} promise */
const endMainLater = async (promise) => {
  // Nothing else that ends meanwhile may take the program for idle.
  const id = hold(() => {});
  try {
    const status = await promise;
    release(id);
    return endMain(status);
  } catch (error) {
    release(id);
    hasMainEnded = true;
    if (settle(error)) publishStatus(1);
    return exitStatus;
  }
};

/** @param {number | Promise<number>} status what `main` gave */
export const followMain = (status) =>
  status instanceof Promise ? endMainLater(status) : endMain(status);

/** The call may have been all that kept the runtime alive. */
const exitIfOver = () => {
  if (hasMainEnded) runCallback(() => {});
};

/**
 * @param {any} result of a call from users' JavaScript
 * @returns {any} the same, but failing as such calls do
 */
export const followCall = (result) =>
  result instanceof Promise
    ? result.catch((error) => Promise.reject(explain(error))).finally(exitIfOver)
    : result;

/**
 * Deals with the end of a callback as if it had not waited.
 * @param {Promise<unknown>} promise
 */
export const followCallback = (promise) =>
  promise.then(
    () => runCallback(() => {}),
    (error) =>
      runCallback(() => {
        throw error;
      }),
  );

/**
 * @param {any} result of a call into the program
 * @param {(value: any) => unknown} next gets it now, or once the call has ended
 * @returns {any}
 */
export const andThen = (result, next) =>
  result instanceof Promise ? result.then(next) : next(result);
