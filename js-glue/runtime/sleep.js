/**
 * Blocks this thread.
 * @param {number} milliseconds
 */
export const sleep = (milliseconds) => {
  const end = performance.now() + milliseconds;
  try {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  } catch {
    // A page's own thread may not wait, and without cross-origin isolation no worker can.
  }
  while (performance.now() < end);
};
