import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { compileTypeScript } from "./bindings/support.js";
import { project, REPOSITORY } from "./support/project.js";

/** Builds an example, has `tsc --strict` compile its consumer, and runs that. */
function runExample(t, name) {
  const folder = project(t);
  folder.succeed(path.join(REPOSITORY, "examples", name, "build.sh"), ". -O0");
  compileTypeScript(folder, "main.mts");
  return { folder, lines: folder.output("main.mjs").trimEnd().split("\n") };
}

test("TinyXML-2 works through embind", (t) => {
  const { lines } = runExample(t, "xml");
  assert.match(lines.pop(), /invalid_argument.*XML_ERROR_/);
  assert.deepEqual(lines, [
    "2 Crème brûlée 7",
    "3 Soup free",
    '<menu day="Monday"><dish price="7">Crème brûlée</dish><dish>Soup</dish></menu>',
  ]);
});

test("zlib.h works through --bind-header", (t) => {
  const { folder, lines } = runExample(t, "zlib");
  const gzip = gzipSync("Kiln fires clay. ".repeat(10_000));
  const checksum = gzip.readUInt32LE(gzip.length - 8).toString(16);
  assert.match(lines.shift(), /^zlib 1\.[\d.]+: 170000 bytes pack into \d{3}$/);
  assert.deepEqual(lines, [checksum, checksum, "crème brûlée"]);
  const declarations = folder.read("zlib.d.mts");
  assert.match(
    declarations,
    /returns an upper bound on the compressed size[^/]*\/\s+compressBound\(sourceLen: number\)/,
  );
});
