#!/usr/bin/env node
// GCC's gcc.c-torture/execute at -O0 and -O2. A test passes if it exits with status 0.

import fs from "node:fs";
import path from "node:path";
import { run, runSuite } from "./runner.js";
import { filesMatching, unpackedSource } from "./sources.js";

/** What GCC 12 only warns of, and these tests are full of. */
const LENIENCY = [
  "-w",
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-incompatible-pointer-types",
  "-Wno-int-conversion",
  "-Wno-return-mismatch",
];

/** Those of a test's options that change what it means. The rest steer GCC's optimiser. */
const MEANINGFUL_OPTION =
  /^-(std=|f(wrapv|gnu89-inline|no-strict-|no-builtin|no-inline$|instrument-functions|signed-char))/;

/** @param {string} source */
function optionsOf(source) {
  const directives = source.matchAll(/dg-(?:additional-)?options\s+(?:\{\s*)?"([^"]*)"\s*\}/g);
  return [...directives]
    .flatMap(([, options]) => options.split(" "))
    .filter((option) => MEANINGFUL_OPTION.test(option));
}

await runSuite("gcc-torture", async () => {
  // Debian's tarball wraps GCC's. Some tests include files from gcc.dg.
  const testsuite = unpackedSource(
    "gcc-12",
    "gcc-testsuite",
    `tar -xOf "$1" --wildcards '*/gcc-12*.tar.xz' | tar -xJ --strip-components=3 --wildcards ` +
      `'*/gcc/testsuite/gcc.c-torture/execute' '*/gcc/testsuite/gcc.dg'`,
  );
  const root = path.join(testsuite, "gcc.c-torture/execute");

  // builtins/ is left out: it checks which calls GCC optimises away.
  return filesMatching(root, /^(ieee\/)?[^/]+\.c$/).flatMap((file) =>
    ["-O0", "-O2"].map((level) => ({
      name: `${file}:${level}`,
      async run(folder) {
        const source = path.join(root, file);
        const options = optionsOf(fs.readFileSync(source, "utf8"));
        await run("emcc", [level, ...LENIENCY, ...options, source, "-o", "a.js"], folder);
        await run(process.execPath, ["a.js"], folder);
      },
    })),
  );
});
