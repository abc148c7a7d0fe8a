// Writes what the driver needs to know of the glue, so that a link needs no Node.
// Usage: node generate.js FOLDER GLES3_HEADER

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { minifyLoader } from "./loader.js";
import { bundleHarness, bundlePage } from "./page.js";
import { describeSymbols, exportedNames } from "./symbols.js";
import { generateWebGl } from "./webgl.js";

const [folder, glHeader] = process.argv.slice(2);
if (!glHeader) throw Error("usage: node generate.js FOLDER GLES3_HEADER");

const symbols = {
  host: await describeSymbols("host"),
  api: await describeSymbols("api"),
  header: await describeSymbols("header", ["bindings.js"]),
};

// FOLDER lies beside js-glue. Nothing that is generated calls into the wasm.
const webGl = path.resolve(folder, "js-glue/webgl.js");
mkdirSync(path.dirname(webGl), { recursive: true });
writeFileSync(webGl, generateWebGl(readFileSync(glHeader, "utf8"), symbols.host, "../../js-glue"));
const module = `../${path.basename(folder)}/js-glue/webgl.js`;
for (const name of await exportedNames(webGl)) {
  Object.assign(symbols.host, { [name]: { module, prepares: false, needs: [], reaches: [] } });
}

writeFileSync(path.join(folder, "symbols.json"), JSON.stringify(symbols) + "\n");
writeFileSync(path.join(folder, "harness.html"), await bundleHarness());
writeFileSync(path.join(folder, "size-report.html"), await bundlePage("report"));
writeFileSync(path.join(folder, "loader.mjs"), await minifyLoader());
