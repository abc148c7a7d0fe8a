// Tells the mounts that save by themselves when to do so.

import { wasm } from "../../runtime/instance.js";

/** @type {Set<() => void>} */
export const changeListeners = /* @__PURE__ */ new Set();

export const watchForChanges = () => wasm.__kiln_fs_watch();

/** Waits until the program has yielded, so that the files are seen between two of its steps. */
export const announceChange = () => {
  setTimeout(() => {
    watchForChanges();
    for (const listener of changeListeners) listener();
  });
};
