// HEAPU8 and its kin are plain variables, so they are made again whenever the memory grows.

/** @type {(() => void) | undefined} */
export let onMemoryGrowth;

/** @param {() => void} makeViews */
export const keepViewsCurrent = (makeViews) => {
  onMemoryGrowth = makeViews;
  makeViews();
};
