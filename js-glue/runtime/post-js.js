// In a factory, --post-js runs as late as it can, so that it may use the exports at once: after the
// static constructors, or when start-up has to wait for a run dependency, which it may be holding.

/** @type {(() => Promise<void>) | undefined} lets --post-js run; it works once */
export let yieldToPostJs;

/**
 * @param {() => Promise<void>} start
 * @returns {Promise<() => Promise<void>>} when --post-js is due, what goes on from there
 */
export const startUntilPostJs = (start) =>
  new Promise((resolve, reject) => {
    yieldToPostJs = () =>
      new Promise((resume) => {
        yieldToPostJs = undefined;
        resolve(() => {
          resume();
          return ready;
        });
      });
    const ready = start();
    ready.then(() => resolve(() => ready), reject);
  });
