// Reads the comments that tell LLVM's test runner, lit, when and how to run a test.

/**
 * Evaluates an expression such as `a && !(b || target={{.+}}-aix)`.
 * @param {string} expression
 * @param {string[]} features
 */
function holds(expression, features) {
  const tokens = expression.match(/&&|\|\||[!()]|(?:[-+=.\w]|\{\{.+?\}\})+/g) ?? [];
  const take = (/** @type {string} */ token) => tokens[0] == token && Boolean(tokens.shift());

  /** @param {string} name */
  function hasFeature(name) {
    const parts = name.split(/\{\{(.+?)\}\}/);
    const pattern = parts.map((part, i) => (i % 2 ? `(?:${part})` : part.replace(/[+.]/g, "\\$&")));
    return features.some((feature) => new RegExp(`^${pattern.join("")}$`).test(feature));
  }
  /** @returns {boolean} */
  function operand() {
    if (take("!")) return !operand();
    if (!take("(")) return hasFeature(tokens.shift() ?? "");
    const value = either();
    take(")");
    return value;
  }
  function both() {
    let value = operand();
    while (take("&&")) value = operand() && value;
    return value;
  }
  function either() {
    let value = both();
    while (take("||")) value = both() || value;
    return value;
  }
  return either();
}

/**
 * @param {string} source
 * @param {string[]} features what is true of the target
 */
export function readDirectives(source, features) {
  /** The texts after `// KEYWORD:`, and after `// KEYWORD(condition):` where that holds. */
  const lines = (/** @type {string} */ keyword) =>
    [...source.matchAll(new RegExp(`^// *${keyword}(?:\\((.*)\\))?:(.*)`, "gm"))]
      .filter(([, condition]) => !condition || holds(condition, features))
      .map(([, , text]) => text.trim());
  const items = (/** @type {string} */ keyword) =>
    lines(keyword)
      .flatMap((line) => line.split(","))
      .map((item) => item.trim())
      .filter(Boolean);

  return {
    skip:
      items("REQUIRES").find((item) => !holds(item, features)) ??
      items("UNSUPPORTED").find((item) => holds(item, features)) ??
      items("XFAIL").find((item) => item == "*"),
    flags: lines("ADDITIONAL_COMPILE_FLAGS").flatMap((line) => line.split(/\s+/)),
    files: items("FILE_DEPENDENCIES"),
    commands: lines("RUN"),
  };
}
