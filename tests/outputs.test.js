// The forms of the script, and users' own scripts inside it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openPage, runHarness } from "./support/browser.js";
import { instantiate } from "./support/modules.js";
import { project } from "./support/project.js";

const PROGRAM = `#include <emscripten.h>
  static int base;
  __attribute__((constructor)) static void construct(void) { base = printf("constructor\\n"); }
  EMSCRIPTEN_KEEPALIVE int add(int x) { return base + x; }
  int main(void) { puts("main"); }`;

const HELLO = `#include <stdio.h>
  int main(void) { puts("hello"); }`;

test("MODULARIZE defines a factory for CommonJS, AMD and a page, and nothing else", async (t) => {
  const p = project(t, {
    "a.c": PROGRAM,
    "lib/.keep": "",
    "host.cjs": `process.exitCode = 9;
      require("./lib/a.js")({ print() {} }).then((m) => console.log(m._add(1)));`,
    "index.html": `<script>var before = Object.keys(window)</script>
      <script src="lib/a.js"></script>
      <script>let added = Object.keys(window).filter((k) => !before.includes(k))</script>`,
    "amd.html": `<script>var made, define = (_, make) => (made = make()); define.amd = {}</script>
      <script src="lib/a.js"></script>`,
  });
  p.emcc("a.c -O2 -sMODULARIZE -sEXPORT_NAME=create -o lib/a.js");
  const { stdout, status } = p.node("host.cjs");
  assert.deepEqual([stdout, status], ["13\n", 9]);
  const { page } = await openPage(p, "index.html");
  assert.equal(await page.evaluate("create().then((m) => m._add(2))"), 14);
  assert.deepEqual(await page.evaluate("added"), ["create"]);
  assert.ok(await (await openPage(p, "amd.html")).page.evaluate("made == create"));
});

test("a factory's promise fails with the crash", async (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -O2 -o a.mjs");
  await assert.rejects(
    instantiate(p, "a.mjs", { locateFile: () => "gone.wasm" }),
    /cannot load gone\.wasm/,
  );
  const mine = Error("mine");
  const preRun = () => assert.fail(mine);
  await assert.rejects(instantiate(p, "a.mjs", { preRun }), { cause: mine });
  assert.match(p.emccError("a.c -sEXPORT_NAME=a-b"), /not a JavaScript identifier/);
  assert.match(p.emccError("a.c -sMODULARIZE=0 -o a.mjs"), /-sMODULARIZE=0 rules out/);
});

test("a classic script leaves its exports and views global", async (t) => {
  const p = project(t, {
    "a.c": PROGRAM,
    "index.html": `<script>var Mine = {}, ready = new Promise((r) => (Mine.postRun = r))</script>
      <script src="a.js"></script>`,
  });
  p.emcc("a.c -O2 -sEXPORT_NAME=Mine -sEXPORTED_RUNTIME_METHODS=getValue -o a.js");
  const { page } = await openPage(p, "index.html");
  const result = await page.evaluate(
    "ready.then(() => [_add(1), Mine._add(2), HEAPU8[8], getValue(8)])",
  );
  assert.deepEqual(result, [13, 14, 0, 0]);
});

test("SINGLE_FILE writes one file, however large", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      char large[3000000] = {[0 ... 2999999] = 7};
      int main(void) { printf("%d\\n", ((volatile char*)large)[2999999]); }`,
  });
  p.emcc("a.c -O2 -sSINGLE_FILE -o a.js");
  assert.deepEqual(p.list(), ["a.c", "a.js"]);
  assert.equal(p.output("a.js"), "7\n");
});

test("the page runs every form of script, served and from disk", async (t) => {
  const p = project(t, {
    "a.c": HELLO,
    "pre.js": `var text = "</script><!--";`,
    "shell.html": `<script>var Module = {}, line = new Promise((r) => (Module.print = r))</script>
      {{{ SCRIPT }}}`,
  });
  p.emcc("-c a.c");
  const fromDisk = (name) => pathToFileURL(p.path(name)).href;
  p.emcc("a.o -sSINGLE_FILE --pre-js pre.js -o one.html");
  assert.deepEqual(
    p.list().filter((name) => name.startsWith("one")),
    ["one.html"],
  );
  p.emcc("a.o -sMODULARIZE -sEXPORT_NAME=create -o factory.html");
  p.emcc("a.o -sEXPORT_ES6 -o es.html");
  for (const url of [fromDisk("one.html"), "factory.html", "es.html", fromDisk("es.html")]) {
    assert.equal((await runHarness(p, url)).stdout, "hello\n", url);
  }
  for (const flags of ["-sSINGLE_FILE", "-sEXPORT_ES6", "-sSINGLE_FILE -sEXPORT_ES6"]) {
    p.emcc(`a.o ${flags} --pre-js pre.js --shell-file shell.html -o own.html`);
    assert.equal(
      await (await openPage(p, fromDisk("own.html"))).page.evaluate("line"),
      "hello",
      flags,
    );
  }
});

for (const output of ["-O0 -o a.js", "-O2 -o a.js", "-O2 -sMODULARIZE -o a.js", "-O0 -o a.mjs"]) {
  test(`users' scripts share the runtime's scope with ${output}`, (t) => {
    const p = project(t, {
      "a.c": PROGRAM,
      "first.js": "#!/usr/bin/env node\n// Licence",
      "pre.js": `\ufeffvar Module = { print: (line) => console.log("print", line) };\r
        var original = out;\r
        out = (line) => original("<" + line + ">");\r
        addRunDependency("data");\r
        if (ENVIRONMENT_IS_NODE) out(require("path").basename("x/required")); // no newline`,
      "post.js": `function named() {}
        setTimeout(() => removeRunDependency("data"));
        var add = () => _add;
        addOnInit(() => {
          const plain = add();
          _add = (x) => -plain(x);
          out([_add(1), named.name, UTF8ToString(stringToNewUTF8("é")), HEAPU8.length > 0,
            runtimeInitialized, ABORT]);
        });`,
      "last.js": `if (typeof Module == "function") Module();`,
    });
    p.emcc(
      `a.c --extern-pre-js first.js --pre-js pre.js --post-js=post.js --extern-post-js
        last.js ${output}`,
    );
    const script = output.split(" ").at(-1);
    assert.ok(p.read(script).startsWith(p.read("first.js") + "\n"));
    const lines = ["required", "constructor", "-13,named,é,true,true,false", "main"];
    assert.equal(p.output(script), lines.map((line) => `print <${line}>\n`).join(""));
  });
}

test("in a factory, --post-js can use the exports at once and still set callbacks", async (t) => {
  const p = project(t, {
    "a.c": PROGRAM,
    "post.js": `out("" + _add(1)); Module.onRuntimeInitialized = () => out("initialized");`,
  });
  p.emcc("a.c -O2 --post-js post.js -o a.mjs");
  assert.deepEqual((await instantiate(p, "a.mjs")).lines, [
    "constructor",
    "13",
    "initialized",
    "main",
  ]);
});

test("only a real use of a name links it", (t) => {
  const p = project(t, {
    "a.c": HELLO,
    "pre.js": `// stringToNewUTF8
      const UTF8ToString = "_malloc", own = { _fopen: 1 };
      (function (_free) { console.log(own._fopen, _free, UTF8ToString); `,
    "post.js": "})(2);",
    "bad.js": "\n\nlet 1;",
  });
  p.emcc("a.c -O1 --pre-js pre.js --post-js post.js -o a.js");
  assert.equal(p.output("a.js"), "1 2 _malloc\nhello\n");
  assert.doesNotMatch(p.read("a.wasm"), /malloc|fopen|free/);
  assert.match(p.emccError("a.c --post-js bad.js"), /error: bad\.js:3: /);
  assert.match(p.emccError("a.c --pre-js absent.js"), /absent\.js/);
});

test("a plain script can be wrapped in a function, from outside or inside", (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      EMSCRIPTEN_KEEPALIVE int count(void) { static int calls; return ++calls; }`,
    "open.js": `exports.create = (given) => new Promise(function (resolve) {
      var Module = { ...given, postRun: resolve }, module = undefined;`,
    "close.js": "});",
    "host.cjs": `const { create } = require("./a.js");
      Promise.all([create({ name: "x" }), create({ name: "y" })]).then((modules) =>
        console.log(modules.map((m) => m.name + m._count()).join()));`,
  });
  for (const flag of ["--extern-", "--"]) {
    p.emcc(`a.c -O2 ${flag}pre-js open.js ${flag}post-js close.js -o a.js`);
    assert.equal(p.output("host.cjs"), "x1,y1\n");
  }
});
