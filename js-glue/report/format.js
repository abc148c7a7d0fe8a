/** @param {number} bytes */
export const formatBytes = (bytes) => `${bytes.toLocaleString("en")} B`;

/**
 * A C++ function's name without its types and arguments, or a file's without its folders.
 * @param {string} name
 */
export function shorten(name) {
  if (/^[\w./-]+\.\w+$/.test(name)) return name.replace(/.*\//, "");
  if (!/^[^"]*\)( const)?$/.test(name)) return name;
  const [scope, rest] = name.split(/\boperator\b/);
  let bare = scope;
  for (let before; before != bare; ) {
    before = bare;
    bare = bare.replace(/<[^<>()]*>|\([^<>()]*\)( const)?/g, "");
  }
  const operator = rest ? "operator" + /^(\(\)|[^(]*)/.exec(rest)?.[0] : "";
  return bare.replace(/.*[ *&]/, "").replace(/^(std::__2)?(::)+/, "") + operator;
}
