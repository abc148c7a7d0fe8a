/** A run of quoted strings, escapes and plain characters. An unclosed quote runs to the end. */
const WORD = /(?:'[^']*'?|"(?:\\.|[^"])*"?|\\.|[^\s'"])+/gs;
const QUOTING = /'([^']*)'?|"((?:\\.|[^"])*)"?|\\(.)/gs;

/**
 * Splits a command line as a shell would, without expanding anything.
 * @param {string} line
 */
export const splitWords = (line) =>
  (line.match(WORD) ?? []).map((word) =>
    word.replace(
      QUOTING,
      (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\])/g, "$1"),
    ),
  );

/**
 * The line that splits into these words.
 * @param {string[]} words
 */
export const joinWords = (words) =>
  words
    .map((word) => (/^[\w=./-]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`))
    .join(" ");
