// WASI modules, under Node's `wasi` module.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { project } from "./support/project.js";

/** @param {string} name */
const source = (name) => path.join(import.meta.dirname, "posix", name);

/** Runs a.wasm as any user of Node would. Its first argument is the preopens, as JSON. */
const HOST = `const [preopens, ...args] = process.argv.slice(2);
  const wasi = new (require("node:wasi").WASI)({
    version: "preview1",
    args: ["a.wasm", ...args],
    env: { GREETING: "hi" },
    preopens: JSON.parse(preopens),
  });
  const compiled = new WebAssembly.Module(require("node:fs").readFileSync("a.wasm"));
  process.exitCode = wasi.start(new WebAssembly.Instance(compiled, wasi.getImportObject()));`;

function run(p, preopens = {}, args = [], options = {}) {
  p.write({ "host.cjs": HOST });
  return p.node(["--no-warnings", "host.cjs", JSON.stringify(preopens), ...args], options);
}

const compile = (p) => new WebAssembly.Module(p.bytes("a.wasm"));
const names = (entries) => entries.map(({ name }) => name).sort();

test("a command has arguments, an environment, streams, clocks and a status", (t) => {
  const p = project(t, {
    "main.c": `#include <stdio.h>
      #include <stdlib.h>
      #include <time.h>
      #include <unistd.h>
      static const char* stage = "";
      __attribute__((constructor)) static void early(void) { stage = getenv("GREETING"); }
      static void late(void) { printf("bye"); }
      int main(int argc, char** argv) {
        atexit(late);
        const clock_t start = clock();
        usleep(20000);
        const time_t now = time(NULL);
        const int has_time = clock() - start >= 20000 && localtime(&now)->tm_year > 120;
        printf("%s %d %s %c %d %d ", stage, argc, argv[1], getchar(), has_time, isatty(1));
        return 3;
      }`,
  });
  p.emcc("main.c -O2 -o a.wasm");
  assert.deepEqual(p.list(), ["a.wasm", "main.c"]);
  const { status, stdout, stderr } = run(p, {}, ["é x"], { input: "in" });
  assert.deepEqual([status, stdout, stderr], [3, "hi 2 é x i 1 0 bye", ""]);
});

test("each form of main starts, and imports only what it uses", (t) => {
  const p = project(t, {
    "none.c": `int puts(const char*); int main(void) { puts("none"); }`,
    "three.c": `int puts(const char*); int main(int n, char** a, char** e) { puts(e[0]); }`,
    "void.c": "void main() {}",
    "library.c": "int f(void) { return 1; }",
  });
  p.emcc("three.c -o a.wasm");
  assert.equal(run(p).stdout, "GREETING=hi\n");
  p.emcc("-c none.c");
  p.succeed("emar", "rc none.a none.o");
  p.emcc("none.a -O2 -o a.wasm");
  assert.equal(run(p).stdout, "none\n");
  const imports = names(WebAssembly.Module.imports(compile(p)));
  assert.deepEqual(imports, ["fd_fdstat_get", "fd_write", "proc_exit"]);
  assert.match(p.emccError("void.c -w -o a.wasm"), /declare it as int main/);
  assert.match(p.emccError("library.c -o a.wasm"), /undefined symbol: main[^]*--no-entry/);
});

test("C++ catches, and says what it did not catch", (t) => {
  const p = project(t, {
    "main.cpp": `#include <cstdio>
      #include <stdexcept>
      int main() {
        try { throw 1; } catch (int) { std::printf("caught"); }
        throw std::runtime_error("why");
      }`,
  });
  p.emcc("main.cpp -o a.wasm");
  const { status, stdout, stderr } = run(p);
  assert.deepEqual([status, stdout], [1, "caught"]);
  assert.match(stderr, /^Aborted\(.*std::runtime_error.*why\)\n/);
});

test("files are those of the preopened directories", (t) => {
  const p = project(t, { "in/note": "text", "out/.keep": "", hidden: "" });
  p.emcc([source("preopens.c"), "-O1", "-o", "a.wasm"]);
  const { status, stderr } = run(p, { "/data/in": "in", "/data/in/out": "out" });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.deepEqual([p.read("out/copy"), p.list("out")], ["text!", [".keep", "copy"]]);

  p.emcc([source("input-file.c"), "-o", "a.wasm"]);
  p.write({ digits: "0123456789" });
  p.succeed("sh", ["-c", '(head -c 2; "$0" host.cjs {}) <digits', process.execPath]);
});

test("a reactor exports its functions and imports the user's", (t) => {
  const p = project(t, {
    "library.c": `#include <emscripten.h>
      __attribute__((import_module("host"), import_name("seed"))) int seed(void);
      static int base;
      __attribute__((constructor)) static void start(void) { base = seed(); }
      int add(int value) { return base + value; }
      EMSCRIPTEN_KEEPALIVE int kept(void) { return base; }
      int unused(void) { return 0; }`,
  });
  p.emcc("library.c --no-entry -sEXPORTED_FUNCTIONS=_add -o a.wasm");
  const { exports } = new WebAssembly.Instance(compile(p), { host: { seed: () => 40 } });
  const named = Object.keys(exports).filter((name) => !name.startsWith("__kiln_"));
  assert.deepEqual(named.sort(), ["_initialize", "add", "kept", "memory"]);
  exports._initialize();
  assert.deepEqual([exports.add(2), exports.kept()], [42, 40]);

  p.emcc("library.c --no-entry -O2 -o a.wat");
  assert.match(p.read("a.wat"), /^\(module\n[^]*\(import "host" "seed"[^]*\(export "kept"/);
});

test("with a script as its output, STANDALONE_WASM adds a launcher for Node", (t) => {
  const p = project(t, {
    "cat.c": `#include <stdio.h>
      int main(int argc, char** argv) {
        FILE* file = fopen(argv[1], "r");
        return file ? putchar(getc(file)), 0 : 2;
      }`,
    "library.c": "int one(void) { return 1; }",
    note: "x",
  });
  p.emcc("library.c -sSTANDALONE_WASM --no-entry -sEXPORTED_FUNCTIONS=_one -O2 -o library.js");
  assert.equal(p.output(["-p", "require('./library.js').one()"]), "1\n");

  p.write({ "package.json": '{"type": "module"}' });
  p.emcc("cat.c -sSTANDALONE_WASM -sHOST_FILES_ON_REQUEST -o cat");
  assert.equal(p.run("./cat", "note").status, 2);
  assert.equal(p.succeed("./cat", "/dev/zero").stdout, "\0");
  const { stdout, stderr } = p.succeed("kiln-run", "cat note");
  assert.deepEqual([stdout, stderr], ["x", ""]);
});

test("what needs the glue is refused, or named", (t) => {
  const p = project(t, {
    "a.c": "int main(void) {}",
    "timer.c": "#include <emscripten.h>\nint main(void) { emscripten_cancel_main_loop(); }",
  });
  assert.match(p.emccError("a.c --embed-file a.c -o a.wasm"), /--embed-file.* needs the glue/);
  assert.match(p.emccError("a.c -sSTANDALONE_WASM -o a.html"), /a\.html needs the glue/);
  assert.match(p.emccError("timer.c -o a.wasm"), /undefined symbol/);
  assert.match(p.emcc("a.c -sMODULARIZE -o a.wasm").stderr, /no effect: -sMODULARIZE/);
});
