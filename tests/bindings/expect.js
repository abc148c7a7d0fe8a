// Assertions that work in a browser too.

const show = (value) =>
  JSON.stringify(value, (_, item) => {
    if (ArrayBuffer.isView(item)) return `${item.constructor.name} ${item}`;
    return typeof item == "bigint" ? `${item}n` : item === undefined ? "<undefined>" : item;
  });

export function equal(actual, expected) {
  const [got, wanted] = [actual, expected].map(show);
  if (got != wanted) throw Error(`expected ${wanted.slice(0, 300)}, got ${got?.slice(0, 300)}`);
}

export function throws(action, pattern) {
  try {
    action();
  } catch (error) {
    if (pattern.test(`${error}`)) return error;
    throw Error(`expected ${pattern}, got ${error}`);
  }
  throw Error(`${action} did not throw`);
}

/** Runs every check on a module, and gives the failures. */
export const failuresOf = (checks, module) =>
  Object.entries(checks).flatMap(([name, check]) => {
    try {
      check(module);
      return [];
    } catch (error) {
      return [`${name}: ${error.stack}`];
    }
  });
