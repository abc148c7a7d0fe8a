// Paths as text: nothing here looks at the file system.

/** @param {string} path */
export const isAbs = (path) => path[0] == "/";

/** @param {string} path */
export const normalize = (path) => {
  /** @type {string[]} */
  const names = [];
  for (const name of path.split("/")) {
    if (name == ".." && names.length && names.at(-1) != "..") names.pop();
    else if (name && name != "." && !(name == ".." && isAbs(path))) names.push(name);
  }
  if (!names.length) return isAbs(path) ? "/" : path.endsWith("/") ? "./" : ".";
  return (isAbs(path) ? "/" : "") + names.join("/") + (path.endsWith("/") ? "/" : "");
};

/** @param {string[]} parts */
export const join = (...parts) => normalize(parts.join("/"));

/** @param {string} path */
export const dirname = (path) =>
  path.replace(/\/*[^/]+\/*$/, "") || (isAbs(path) ? "/" : ".");

/** @param {string} path */
export const basename = (path) => /([^/]+)\/*$/.exec(path)?.[1] ?? path.slice(0, 1);
