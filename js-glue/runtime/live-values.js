// HEAPU8 and the rest of api/live.js are plain variables, so they are set again on each change.

/** @type {(() => void) | undefined} */
export let refreshLiveValues;

/** @param {() => void} assignAll */
export const keepCurrent = (assignAll) => {
  refreshLiveValues = assignAll;
  assignAll();
};
