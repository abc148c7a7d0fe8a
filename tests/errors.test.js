// What bad input is told, and what a failed build leaves behind.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BIN, project } from "./support/project.js";

const EMPTY = { "a.c": "int main(void) {}" };

const snapshot = (p) => p.list().map((name) => [name, fs.statSync(p.path(name)).isFile() && p.read(name)]);

test("a bad command line is told the cause and the fix", (t) => {
  const p = project(t, { ...EMPTY, "b.c": "", "loop.rsp": "@loop.rsp", "bad.rsp": "-sWASM=7" });
  for (const [args, expected] of [
    ["a.c -sALLOW_MEMORY_GROTH", /unknown setting ALLOW_MEMORY_GROTH[^]*-sALLOW_MEMORY_GROWTH\?/],
    ["a.c -s stack_size=1", /did you mean -sSTACK_SIZE\?/],
    ["a.c -sNO_EXIT_RUNTIM", /did you mean -sNO_EXIT_RUNTIME\?/],
    ["a.c --shel-file x", /did you mean --shell-file\?/],
    ["a.c -fno-exceptionz", /did you mean -fno-exceptions\?/],
    ["a.c -sENVIRONMENT=web,nod", /'nod' .* takes web, webview, worker or node/],
    ["a.c -sEXIT_RUNTIME=yes", /'yes' .* takes 0 or 1/],
    ["a.c -sSTACK_SIZE=big", /'big' .* 512KB or 16MB/],
    ["a.c -sEXPORTED_FUNCTIONS=[_a", /takes a list/],
    ["a.c -sEXPORTED_FUNCTIONS=@none", /cannot read none/],
    ["a.c -sEXPORTED_FUNCTIONS=f", /write _f/],
    ["a.c -sEXPORTED_FUNCTIONS=_f", /undefined exported symbol: _f/],
    ["a.c -sINITIAL_MEMORY=100000", /not a multiple of 64KB[^]*-sINITIAL_MEMORY=128KB/],
    ["a.c -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=32MB", /exceeds[^]*-sMAXIMUM_MEMORY=64MB/],
    ["a.c -sINITIAL_MEMORY=1MB -sSTACK_SIZE=2MB", /raise it with -sINITIAL_MEMORY=\d+[KM]B/],
    ["a.c -sMAXIMUM_MEMORY=8GB", /more than the 4GB/],
    ["a.c @bad.rsp", /-sWASM=7 \(in bad.rsp\)/],
    ["@loop.rsp", /loop.rsp includes itself/],
    ["@none.rsp", /none.rsp does not exist/],
    ["a.c -Ox", /-Ox is not an optimisation level/],
    ["a.c -o", /-o needs a value/],
    ["a.c -o a.c", /would overwrite the input a.c/],
    ["a.c -o no/a.js", /the folder no does not exist/],
    ["-c a.c b.c -o x.o", /-o names one file/],
    ["a.c -lnothing", /cannot find the library -lnothing[^]*-L/],
    ["none.c", /no such file or directory: 'none.c'/],
    ["b.c -sIGNORE_MISSING_MAIN=0", /undefined symbol: main[^]*--no-entry/],
    ["", /no input files/],
  ]) {
    assert.match(p.emccError(args), expected, args);
  }
  assert.deepEqual(p.list(), ["a.c", "b.c", "bad.rsp", "loop.rsp"]);
});

test("every bad option is reported at once", (t) => {
  assert.equal(project(t, EMPTY).emccError("a.c -sAA -sBB --cc").match(/error:/g).length, 3);
});

test("an undefined symbol is demangled and names who wanted it", (t) => {
  const p = project(t, {
    "a.cpp": "namespace geo { int area(float); } int room(); int main() { return geo::area(1) + room(); }",
    "room.cpp": "namespace geo { int area(float); } int room() { return geo::area(2); }",
  });
  p.emcc("-c room.cpp");
  p.succeed("emar", "rcs librooms.a room.o");
  assert.equal(
    p.emccError("a.cpp librooms.a"),
    `emcc: error: undefined symbol: geo::area(float)
  note: wanted by main in a.cpp
  note: wanted by room() in librooms.a(room.o)
  fix: add the source, object or library that defines it\n`,
  );
  p.emcc("-c -flto a.cpp");
  assert.match(p.emccError("a.o"), /geo::area\(float\)\n {2}note: wanted by a\.o\n/);
});

test("an undefined function can be allowed, and then stops the program by name", (t) => {
  const p = project(t, { "a.c": "void absent(void); int main(int n, char** v) { if (n > 1) absent(); }" });
  assert.match(p.emcc("a.c -sERROR_ON_UNDEFINED_SYMBOLS=0").stderr, /warning: undefined symbol: absent/);
  assert.equal(p.node("a.out.js").status, 0);
  assert.match(p.node("a.out.js x").stderr, /absent/);
});

test("an object with SIMD is refused by a link without it", (t) => {
  const p = project(t, EMPTY);
  p.emcc("-c a.c");
  assert.match(p.emccError("a.o -mno-simd128"), /SIMD is on in a\.o/);
});

test("a failed build leaves the earlier outputs whole, and no temporary files", (t) => {
  const p = project(t, { ...EMPTY, "tmp/.keep": "" });
  const lines = ["a.c -MD -O2 -o x.html", "-c -MD a.c", "-E a.c -o a.i"];
  for (const line of lines) p.emcc(line);
  for (const [source, failing] of [
    ["#error no", lines],
    ["void f(void); int main(void) { f(); }", lines.slice(0, 1)],
    ["int main(void) { return 1; }", [`${lines[0]} --shell-file none.html`]],
  ]) {
    const before = snapshot(p.write({ "a.c": source }));
    for (const line of failing) {
      assert.equal(p.run("emcc", line, { env: { TMPDIR: p.path("tmp") } }).status, 1, line);
      assert.deepEqual(snapshot(p), before, line);
      assert.deepEqual(p.list("tmp"), [".keep"]);
    }
  }
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`so does a build that is stopped by ${signal}`, async (t) => {
    for (const line of ["a.c -MD -o x.js", "-c a.c"]) {
      const p = project(t, { ...EMPTY, "tmp/.keep": "" });
      p.emcc(line);
      p.write({ "a.c": '#include "pipe.h"' }).succeed("mkfifo", "pipe.h");
      const before = snapshot(p);
      const env = { ...process.env, TMPDIR: p.path("tmp") };
      const build = spawn(path.join(BIN, "emcc"), line.split(" "), { cwd: p.folder, env });
      // This opens once the compiler is reading from it.
      const pipe = await fs.promises.open(p.path("pipe.h"), "w");
      build.kill(signal);
      assert.deepEqual(await once(build, "close"), [null, signal]);
      await pipe.close();
      assert.deepEqual(snapshot(p), before);
      assert.deepEqual(p.list("tmp"), [".keep"]);
    }
  });
}
