// Derives from the code what each function of the glue needs from the wasm and the runtime.

import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const GLUE = path.join(import.meta.dirname, "..");
/** Every module exports the first three, and the rest export themselves where they are linked. */
const NEVER_REQUESTED = new Set([
  "memory",
  "__stack_pointer",
  "__kiln_flush",
  "__kiln_uncaught",
  "__kiln_describe_exception",
  "__set_stack_limits",
  "__kiln_terminate_if_throwing",
]);
/** These export themselves too, in a program with threads or one that is being debugged. */
const OPTIONAL = /^__kiln_(thread|debug_ran_out)/;
/** Parts of the runtime whose use changes how the rest behaves; driver/glue asks for them. */
const LANDMARKS = [
  "explain",
  "claimName",
  "bindThunk",
  "toValue",
  "addHolds",
  "addRunDependency",
  "recordUnwind",
  "findTarget",
  "functionAt",
  "setFunctionAt",
];

/** @type {import("esbuild").BuildOptions & {write: false}} */
const BUNDLE = { bundle: true, format: "esm", write: false, tsconfigRaw: {} };

/** @param {string} module relative to js-glue */
export async function exportedNames(module) {
  const { metafile } = await build({
    ...BUNDLE,
    entryPoints: [path.resolve(GLUE, module)],
    metafile: true,
  });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * The wasm exports and landmarks named in whatever code these names reach, under any settings.
 * @param {string} module
 * @param {string[]} names
 */
async function findReach(module, names) {
  const contents = `export { ${names} } from "./${module}";`;
  const { outputFiles } = await build({
    ...BUNDLE,
    stdin: { contents, resolveDir: GLUE },
    minifyWhitespace: true,
    // The driver adds what these need, to the few programs that have them.
    define: { CAN_SUSPEND: "false", HAS_FALLBACK: "false" },
  });
  const code = outputFiles[0].text;
  const uses = [...code.matchAll(/(?<!\w|\w\.)wasm\??\.(\w+)/g)].map((use) => use[1]);
  return {
    needs: [...new Set(uses)]
      .filter((name) => !NEVER_REQUESTED.has(name) && !OPTIONAL.test(name))
      .sort(),
    reaches: LANDMARKS.filter((name) => code.includes(`var ${name}=`)),
  };
}

/** @param {string} module */
async function describeModule(module) {
  const names = await exportedNames(module);
  const prepares = names.includes("prepare");
  return Promise.all(
    names
      .filter((name) => name != "prepare")
      .map(async (name) => ({
        name,
        module,
        prepares,
        ...(await findReach(module, prepares ? [name, "prepare"] : [name])),
      })),
  );
}

/**
 * Describes every export of the modules in a folder.
 * @param {string} folder relative to js-glue
 */
export async function describeSymbols(folder, files = readdirSync(path.join(GLUE, folder))) {
  /** @type {Record<string, {module: string}>} */
  const symbols = {};
  for (const file of files.toSorted()) {
    for (const { name, ...symbol } of await describeModule(`${folder}/${file}`)) {
      if (name in symbols) {
        throw Error(`${symbol.module} and ${symbols[name].module} both define ${name}`);
      }
      symbols[name] = symbol;
    }
  }
  return symbols;
}
