// The cache under builds that race or are killed, what it drops, and what it must not keep.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BIN, project } from "./support/project.js";

const ALLOCATES = { "a.c": "#include <stdlib.h>\nint main(void) { return !malloc(1); }\n" };

test("builds that race for an empty cache, or are killed, leave it sound", async (t) => {
  const p = project(t, ALLOCATES);
  const env = { ...process.env, EM_CACHE: p.path("cache"), TMPDIR: p.folder };
  // The libraries without SIMD are built on first use.
  const start = (name) =>
    spawn(path.join(BIN, "emcc"), ["a.c", "-mno-simd128", "-o", `${name}.js`], {
      cwd: p.folder,
      env,
      stdio: "ignore",
    });
  for (const delay of [20, 60, 150, 400]) {
    const build = start("killed");
    const closed = once(build, "close");
    await setTimeout(delay);
    build.kill("SIGKILL");
    await closed;
  }
  const names = ["a", "b", "c", "d"];
  for (const status of await Promise.all(names.map((name) => once(start(name), "close")))) {
    assert.deepEqual(status, [0, null]);
  }
  for (const name of names) {
    assert.deepEqual(p.bytes(`${name}.wasm`), p.bytes("a.wasm"));
    p.output(`${name}.js`);
  }
});

test("what has long gone unused is dropped, unless a build is running", (t) => {
  const hash = (digit) => `${digit}`.repeat(20);
  const kept = {
    [`libraries/libc-lto-${hash(1)}.a`]: 20,
    "libraries/mine.a": 90,
    [`port-sources/zlib-${hash(2)}/include/zlib.h`]: 80,
  };
  const dropped = {
    [`libraries/libc-lto-${hash(3)}.a`]: 40,
    [`libraries/libc-lto-${hash(3)}.a.lock`]: 40,
    "libraries/.kiln-0123456789ab": 40,
    [`port-sources/zlib-${hash(4)}/include/zlib.h`]: 90,
    [`port-sources/zlib-${hash(5)}.partial/source/zlib.h`]: 40,
  };
  const p = project(t, ALLOCATES);
  const age = (name, days) => {
    const time = new Date(Date.now() - days * 86_400_000);
    fs.utimesSync(p.path(`cache/${name.split("/").slice(0, 2).join("/")}`), time, time);
  };
  const env = { EM_CACHE: p.path("cache") };
  const link = ["a.c", "-mno-simd128"];
  p.emcc(link, { env });
  const built = p.list("cache/libraries").filter((name) => name.endsWith(".a"));
  for (const [name, days] of Object.entries({ ...kept, ...dropped })) {
    p.write({ [`cache/${name}`]: "" });
    age(name, days);
  }
  const left = () => Object.keys({ ...kept, ...dropped }).filter((name) => p.exists(`cache/${name}`));

  for (const name of built) age(`libraries/${name}`, 50);
  age("pruned", 2);
  p.succeed("flock", ["--shared", "cache/pruned", "emcc", ...link], { env });
  assert.deepEqual(left(), Object.keys({ ...kept, ...dropped }));
  // That link has marked its libraries as used, so this one builds nothing.
  assert.equal(p.emcc(link, { env }).stderr, "");
  assert.deepEqual(left(), Object.keys(kept));

  // After a long absence, what was in use back then is still there.
  for (const name of [...built.map((name) => `libraries/${name}`), "pruned"]) age(name, 200);
  assert.equal(p.emcc(link, { env }).stderr, "");
});

test("a --js-library is only evaluated again when its result could differ", (t) => {
  const p = project(t, { "a.c": "int f(void);\nint main(void) { return f(); }", "part.js": "", value: "1" });
  p.emcc("-c a.c");
  const library = (value) => p.write({ "lib.js": `#include "part.js"\naddToLibrary({ f: () => {{{ ${value} }}} });` });
  /** Links, and gives the program's status and whether Node ran. */
  const link = (flags = "", more = {}) => {
    fs.rmSync(p.path("ran"), { force: true });
    const env = { EM_CACHE: p.path("cache"), NODE_OPTIONS: "--require=./spy.cjs", ...more };
    p.write({ "spy.cjs": 'require("fs").writeFileSync("ran", "")' });
    p.emcc(`a.o --js-library lib.js ${flags}`, { env });
    return [p.node("a.out.js").status, p.exists("ran")];
  };
  library('+read("value") + (globalThis.more ?? 0) + TABLE_BASE');
  assert.deepEqual(link(), [2, true]);
  assert.deepEqual(link(), [2, false]);
  p.write({ value: "2" });
  assert.deepEqual(link(), [3, true]);
  p.write({ "part.js": "{{{ globalThis.more = 10; '' }}}" });
  assert.deepEqual(link(), [13, true]);
  assert.deepEqual(link("-sTABLE_BASE=5"), [17, true]);
  for (const value of ["process.env.N", "Date.now() && 4", "Math.random() * 0 + 4", "warn('x') ?? 4"]) {
    library(value);
    for (const round of [1, 2]) assert.deepEqual(link("", { N: "4" }), [4, true], `${value} ${round}`);
  }
});
