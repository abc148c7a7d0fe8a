// HEAPU8 and its kin are plain variables, so they are set again whenever the memory grows.

/** @type {(() => void) | undefined} */
export let onMemoryGrowth;

/** @param {() => void} assignLiveValues */
export const keepCurrent = (assignLiveValues) => {
  onMemoryGrowth = assignLiveValues;
  assignLiveValues();
};
