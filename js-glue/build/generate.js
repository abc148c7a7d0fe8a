// Writes what the driver needs to know of the glue, so that a link needs no Node.
// Usage: node generate.js FOLDER

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { minifyLoader } from "./loader.js";
import { bundlePage } from "./page.js";
import { describeSymbols } from "./symbols.js";

const [folder] = process.argv.slice(2);
if (!folder) throw Error("usage: node generate.js FOLDER");

const symbols = {
  host: await describeSymbols("host"),
  api: await describeSymbols("api"),
  header: await describeSymbols("header", ["bindings.js"]),
};

mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "symbols.json"), JSON.stringify(symbols, null, 2) + "\n");
writeFileSync(path.join(folder, "harness.html"), await bundlePage());
writeFileSync(path.join(folder, "loader.mjs"), await minifyLoader());
