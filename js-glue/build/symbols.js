// Derives, from the code itself, what each function of the glue needs from the wasm.

import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const GLUE = path.join(import.meta.dirname, "..");
/** Every module exports these. */
const ALWAYS_EXPORTED = new Set(["memory", "__stack_pointer"]);

/** @type {import("esbuild").BuildOptions & {write: false}} */
const BUNDLE = { bundle: true, format: "esm", write: false, tsconfigRaw: {} };

/** @param {string} module relative to js-glue */
async function exportedNames(module) {
  const { metafile } = await build({
    ...BUNDLE,
    entryPoints: [path.join(GLUE, module)],
    metafile: true,
  });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * The wasm exports named in whatever code these names reach, under any settings.
 * @param {string} module
 * @param {string[]} names
 */
async function neededExports(module, names) {
  const contents = `export { ${names} } from "./${module}";`;
  const { outputFiles } = await build({
    ...BUNDLE,
    stdin: { contents, resolveDir: GLUE },
    minifyWhitespace: true,
  });
  const uses = [...outputFiles[0].text.matchAll(/(?<![\w.])wasm\??\.(\w+)/g)].map((use) => use[1]);
  return [...new Set(uses)].filter((name) => !ALWAYS_EXPORTED.has(name)).sort();
}

/**
 * Describes every export of the modules in a folder.
 * @param {string} folder relative to js-glue
 */
export async function describeSymbols(folder) {
  /** @type {Record<string, {module: string, needs: string[], prepares: boolean}>} */
  const symbols = {};
  for (const file of readdirSync(path.join(GLUE, folder)).sort()) {
    const module = `${folder}/${file}`;
    const names = await exportedNames(module);
    const prepares = names.includes("prepare");
    for (const name of names.filter((name) => name != "prepare")) {
      if (name in symbols) throw Error(`${module} and ${symbols[name].module} both define ${name}`);
      const needs = await neededExports(module, prepares ? [name, "prepare"] : [name]);
      symbols[name] = { module, needs, prepares };
    }
  }
  return symbols;
}
