import path from "node:path";
import { build } from "esbuild";

/** The text of loader.mjs. */
export async function minifyLoader() {
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, "../loader/loader.js")],
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    tsconfigRaw: {},
  });
  return outputFiles[0].text;
}
