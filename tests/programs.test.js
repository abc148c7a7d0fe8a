// Whole programs, at every optimisation level, against the host's own compiler.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runHarness, runInBrowser } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";

const program = (name) => path.join(REPOSITORY, "bench/programs", name);

for (const name of ["hello.c", "format.c", "streams.cpp"]) {
  test(`${name} matches a native build at every level, with and without LTO`, (t) => {
    const p = project(t);
    p.succeed(name.endsWith(".c") ? "cc" : "c++", [program(name), "-o", "native"]);
    const expected = p.succeed("./native").stdout;
    for (const level of ["-O0", "-O1", "-O2", "-O3", "-Os", "-Oz"]) {
      for (const lto of ["-fno-lto", "-flto"]) {
        p.emcc([program(name), level, lto]);
        assert.equal(p.output("a.out.js"), expected, `${level} ${lto}`);
      }
    }
  });
}

function assertShuffledThenSorted(output) {
  const sorted = Array.from({ length: 20 }, (_, index) => `${index} `).join("");
  const [, shuffled, rest] = output.match(/^Shuffled array\n(.*)\n([^]*)$/);
  assert.equal(rest, `Sorted array\n${sorted}\n`);
  assert.notEqual(shuffled, sorted);
  assert.deepEqual(shuffled.split(" ").sort(), sorted.split(" ").sort());
}

const OLD_FLAGS = ["-s", "BINARYEN_METHOD='native-wasm'", "-s", "WASM=1"];
for (const flags of [
  ["-o", "simple.html"],
  ["-o", "simple.html", ...OLD_FLAGS, "-O1"],
  ["-o", "simple.js", ...OLD_FLAGS, "-Os"],
]) {
  test(`an old tutorial works as written: emcc simple.cpp ${flags.join(" ")}`, async (t) => {
    const p = project(t);
    assert.equal(p.emcc([program("simple.cpp"), ...flags]).stderr, "");
    assertShuffledThenSorted(p.output("simple.js"));
    assertShuffledThenSorted(`${(await runInBrowser(p, "simple.js")).stdout.join("\n")}\n`);
    if (!p.exists("simple.html")) return;
    for (const url of ["simple.html", `${pathToFileURL(p.path("simple.html"))}`]) {
      assertShuffledThenSorted((await runHarness(p, url)).stdout);
    }
  });
}
