// loader.mjs.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { openPage } from "./support/browser.js";
import { BIN, project } from "./support/project.js";

const LOADER = path.join(BIN, "../lib/kiln/generated/loader.mjs");
const { default: load } = await import(pathToFileURL(LOADER));

const PURE = `#include <assert.h>
  int triple(int x) { volatile char frame[100]; frame[x & 1] = 1; assert(x > 0); return 3 * x; }
  int recurse(int n) { volatile char frame[100000]; frame[n] = 1;
    return recurse(n + 1) + frame[n]; }`;

const RICH = `#include <emscripten.h>
  #include <time.h>
  #include <unistd.h>
  #include <cstdlib>
  #include <stdexcept>
  #include <string>
  #define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE
  extern "C" EM_IMPORT(triple) int triple(int);
  static std::string greeting = std::string(20, 'o') + " ";
  EXPORT const char* greet(const char* name) { puts(name); fputs("warning\\n", stderr);
    return (greeting += name).c_str(); }
  EXPORT void scale(float* values, int count) {
    while (count--) values[count] *= triple(count + 1); }
  EXPORT int nested() { return triple(0); }
  EXPORT int services() {
    char noise[8] = {}, text[4] = {};
    const double start = emscripten_get_now();
    usleep(2000);
    FILE* file = fopen("/tmp/x", "w+");
    fputs("abc", file), rewind(file), fgets(text, 4, file);
    const time_t now = time(nullptr);
    try { throw std::runtime_error(text); } catch (std::exception& error) { puts(error.what()); }
    return !getentropy(noise, 8) && *(long long*)noise && emscripten_get_now() - start >= 2 &&
           localtime(&now)->tm_year > 120 && !getenv("HOME") && getchar() == EOF;
  }
  EXPORT void leave() { exit(3); }`;

test("the loader is at most 1.5 KB gzipped", () => {
  const size = gzipSync(fs.readFileSync(LOADER), { level: 9 }).length;
  assert.ok(size <= 1500, `it has ${size}`);
});

for (const level of ["-O0", "-O2"]) {
  test(`the loader runs libraries built at ${level}`, async (t) => {
    const p = project(t, { "pure.c": PURE, "rich.cpp": RICH, "index.html": "" });
    p.emcc(`pure.c ${level} -sEXPORTED_FUNCTIONS=_triple,_recurse -sSTANDALONE_WASM -o pure.wasm`);
    p.emcc(`rich.cpp ${level} --no-entry -o rich.wasm`);
    assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(p.bytes("pure.wasm"))), []);

    const pure = await load(p.path("pure.wasm"));
    // More failures than the stack has room for frames.
    for (let i = 0; i < 10_000; i++)
      assert.throws(() => pure.triple(0), /x > 0, at pure\.c:2 in triple/);
    assert.throws(() => pure.recurse(0), /stack overflow/);
    assert.throws(() => pure.newString(""), /add _malloc to -sEXPORTED_FUNCTIONS/);
    await assert.rejects(load(p.bytes("rich.wasm")), /missing import: triple/);

    const lines = [];
    const print = (line) => lines.push(line);
    const rich = await load(pathToFileURL(p.path("rich.wasm")), {
      imports: pure,
      print,
      printErr: print,
    });
    assert.equal(rich.getString(rich.greet(rich.newString("é😀"))), "o".repeat(20) + " é😀");
    assert.equal(rich.services(), 1);
    assert.deepEqual(lines, ["é😀", "warning", "abc"]);
    const values = rich.newArray(new Float32Array(10_000_000).fill(0.5).subarray(1));
    rich.scale(values, 2);
    assert.deepEqual(rich.getArray(Float32Array, values, 3), Float32Array.of(1.5, 3, 0.5));
    assert.throws(rich.nested, /pure\.c:2/);
    assert.throws(rich.leave, /exit\(3\)/);

    if (level == "-O0") return;
    p.write({ "loader.mjs": fs.readFileSync(LOADER) });
    const { page, logs } = await openPage(p, "index.html");
    const result = await page.evaluate(async () => {
      const { default: load } = await import("./loader.mjs");
      const rich = await load(fetch("rich.wasm"), { imports: { env: await load("pure.wasm") } });
      return [rich.services(), await load("gone.wasm").catch(String)];
    });
    assert.equal(result[0], 1);
    assert.match(result[1], /cannot load .*gone\.wasm: HTTP 404/);
    assert.equal(logs[0], "abc");
  });
}
