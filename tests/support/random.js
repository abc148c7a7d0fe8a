/**
 * A repeatable source of numbers for property tests.
 * @param {number} seed
 * @returns {(limit: number) => number} gives a whole number below `limit`
 */
export function seededRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
