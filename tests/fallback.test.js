// -sWASM=0 and 2. Node has no WebAssembly with --jitless.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { harnessResult, openPage, runHarness, runInBrowser } from "./support/browser.js";
import { REPOSITORY, project } from "./support/project.js";

const SIMPLE = path.join(REPOSITORY, "bench/programs/simple.cpp");
const HELLO = path.join(REPOSITORY, "bench/programs/hello.c");

test("the old spelling ships both, and prints the same without WebAssembly", async (t) => {
  const p = project(t, { "hide.js": "delete globalThis.WebAssembly;" });
  const both = ["-s", "BINARYEN_METHOD='native-wasm,asmjs'", "-s", "WASM=1", "-Os"];
  p.emcc([SIMPLE, "-o", "simple.js", ...both]);
  assert.deepEqual(p.list(), ["hide.js", "simple.js", "simple.wasm", "simple.wasm.js"]);
  const expected = p.output("simple.js");
  assert.match(expected, /\w/);
  assert.equal(p.output("--jitless simple.js"), expected);

  // Each is loaded only where it is used.
  p.write({ "hidden.js": p.read("hide.js") + p.read("simple.js"), "simple.wasm": "" });
  for (const where of /** @type {const} */ (["page", "worker"])) {
    assert.equal((await runInBrowser(p, "hidden.js", where)).stdout.join("\n") + "\n", expected);
  }
  p.succeed("rm", "simple.wasm.js");
  assert.match(p.node("--jitless simple.js").stderr, /cannot load .*simple.wasm.js/);
});

test("each spelling and each kind of output works", async (t) => {
  const p = project(t, {
    "hide.js": "delete globalThis.WebAssembly;",
    "run.mjs": 'import create from "./module.mjs"; await create();',
    "index.html": '<script type="module" src="run.mjs"></script>',
  });
  p.emcc(["-c", HELLO, "-sBINARYEN_METHOD=asmjs", "-o", "a.o"]);
  p.emcc("a.o -sBINARYEN=1 -o wasm.js");
  const expected = p.output("wasm.js");
  const names = () => p.list().filter((name) => name.startsWith("out."));
  for (const flag of ["WASM=0", "BINARYEN_METHOD=interpret-binary", "WASM=2 -sSINGLE_FILE"]) {
    p.emcc(`a.o -s${flag} -o out.js`);
    assert.deepEqual(names(), ["out.js"]);
    assert.equal(p.output("--jitless out.js"), expected);
  }

  p.emcc("a.o -O2 -sWASM=2 --extern-pre-js hide.js -o module.mjs");
  assert.equal(p.output("run.mjs"), expected);
  const { page } = await openPage(p, "index.html");
  await page.waitForFunction("globalThis.kilnFallbacks");

  p.emcc("a.o -sWASM=0 -o alone.html");
  assert.equal((await runHarness(p, "alone.html")).stdout, expected);
  p.emcc("a.o -sWASM=2 --extern-pre-js hide.js -o both.html");
  const fromDisk = await openPage(p, pathToFileURL(p.path("both.html")).href);
  assert.equal((await harnessResult(fromDisk.page)).stdout, expected);
});

test("numbers, misaligned accesses, growth and overflow are as in wasm", (t) => {
  const p = project(t, { "hide.cjs": "delete globalThis.WebAssembly;" });
  const source = path.join(import.meta.dirname, "fallback/operations.c");
  for (const level of ["-O0", "-O2", "-Os"]) {
    p.emcc([source, level, "-sWASM=2", "-sMAXIMUM_MEMORY=32MB", "-o", "a.js"]);
    const [wasm, fallback] = [p.node("a.js"), p.node("--require ./hide.cjs a.js")];
    assert.match(wasm.stdout, /\n[56] blocks\n$/);
    assert.equal(fallback.stdout, wasm.stdout, level);
    assert.equal(fallback.status, 1);
    assert.match(fallback.stderr, /stack overflow; raise -sSTACK_SIZE/);
  }
});

test("JavaScript meets the same module: BigInt, pointers, views, files and failures", (t) => {
  const p = project(t, {
    "a.cpp": `#include <emscripten.h>
      #include <emscripten/bind.h>
      #include <cstdio>
      #include <stdexcept>
      EM_JS(int64_t, shifted, (int small, int64_t big, float real), { return big << BigInt(small + real); });
      uint64_t inverted(uint64_t value) { return ~value; }
      EMSCRIPTEN_BINDINGS(a) { emscripten::function("inverted", inverted); }
      extern "C" {
      EMSCRIPTEN_KEEPALIVE int64_t through(int64_t value) { return shifted(3, value, 1) - 1; }
      EMSCRIPTEN_KEEPALIVE int64_t apply(int64_t (*f)(int, int64_t)) { return f(1, -(1LL << 40)); }
      EMSCRIPTEN_KEEPALIVE void fail() { throw std::domain_error("no"); }
      }`,
    "run.mjs": `import create from "./a.mjs";
      const m = await create();
      const old = m.HEAPU8, address = m._malloc(40 << 20);
      m.FS.writeFile("f", "text");
      console.log(m._through(-(2n ** 50n)), m.inverted(5n), old.length, m.HEAPU8.length > address,
        m._apply(m.addFunction((a, b) => b + BigInt(a), "jij")), m.FS.stat("f").size);
      try { m._fail(); } catch (error) { console.log(error.name, error.message); }`,
  });
  p.emcc("a.cpp -O2 -sWASM=2 -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,addFunction -o a.mjs");
  const expected =
    `${-(2n ** 54n) - 1n}n ${2n ** 64n - 6n}n 0 true ${1n - 2n ** 40n}n 4\n` +
    "RuntimeError Aborted(terminating due to uncaught exception of type std::domain_error: no)\n";
  assert.equal(p.output("run.mjs"), expected);
  assert.equal(p.output("--jitless run.mjs"), expected);
});

test("what it cannot translate is refused by name, with the fix", (t) => {
  const p = project(t, {
    "main.c": "int used(void); int main(void) { return used(); }",
    "catches.cpp": `#include <functional>
      void (*volatile risky)();
      extern "C" int used() {
        // The lambda ends up inside a function of the standard library.
        static std::function<int()> f = [] { try { if (risky) risky(); } catch (...) { return 1; } return 0; };
        return f();
      }`,
    "jumps.c": "#include <setjmp.h>\nint used(void) { jmp_buf b; if (!setjmp(b)) longjmp(b, 1); return 0; }",
    "unused.cpp": `void (*volatile risky)();
      extern "C" int used() { return 0; }
      void unused() { try { risky(); } catch (...) {} }`,
  });
  p.emcc("-c main.c");
  assert.match(p.emccError("main.o unused.cpp -sWASM=0"), /SIMD is on in main.o[^]*compile lines -sWASM=0/);
  assert.match(p.emccError("main.c catches.cpp -O2 -sWASM=2"), /-sWASM=2[^]* in catches.cpp has a catch/);
  assert.match(p.emccError("main.c jumps.c -sWASM=0 -Wl,--strip-all"), /used in jumps.c calls setjmp[^]*-sWASM=1/);
  assert.match(p.emccError("main.c unused.cpp -sWASM=0 -mtail-call"), /main.c was compiled with -mtail-call/);
  for (const [flag, message] of [
    ["-msimd128", /work with SIMD/],
    ["-sJSPI", /use -sASYNCIFY/],
    ["-sMAXIMUM_MEMORY=4GB", /more than 2GB/],
    ["-pthread", /threads do not work with -sWASM=0/],
  ]) {
    assert.match(p.emccError(`main.c -sWASM=0 ${flag}`), message);
  }
  assert.deepEqual(p.list().filter((name) => name.startsWith("a.out")), []);

  p.emcc("-c catches.cpp -O2 -flto -sWASM=0");
  assert.match(p.emccError("main.c catches.o -O2 -sWASM=0"), /has a catch/);
  for (const input of ["unused.cpp", "catches.cpp -sDISABLE_EXCEPTION_CATCHING=1"]) {
    p.emcc(`main.c ${input} -sWASM=0`);
    p.output("--jitless a.out.js");
  }
});
