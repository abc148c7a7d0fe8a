// -sASYNCIFY and -sJSPI. The oldest Node that we support has no JSPI, so that runs in the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { harnessResult, openPage, runHarness } from "./support/browser.js";
import { project } from "./support/project.js";

const FOLDER = path.join(import.meta.dirname, "blocking");
const WAITS = [
  `${FOLDER}/waits.cpp`,
  `--js-library=${FOLDER}/library.js`,
  "-sASYNCIFY_IMPORTS=env.list*",
  "-sJSPI_EXPORTS=promised",
  "-sEXPORTED_RUNTIME_METHODS=ccall,cwrap,HEAP32,UTF8ToString,stringToUTF8OnStack,stackSave," +
    "stackRestore,addFunction,dynCall",
  "-o",
  "a.mjs",
];
const SEEN = {
  imports: 134.5,
  wide: `${1n - 2n ** 60n}`,
  maybe: [-1, 8],
  rejected: "Error: refused",
  frames: [100, 101, 102],
  nested: [100],
  strings: ["first", "second"],
  ccall: "-1",
  onStack: "on the stack",
  pointer: 6,
  embind: ["now!", "later!", "always!", 5],
  callbacks: "tttll",
  isPromised: false,
  stackLeak: 0,
};
const SEEN_WITH_CATCHES = {
  ...SEEN,
  catches: [0, 1],
  thrown: ["std::out_of_range: too far", "std::out_of_range: too far"],
};

/** @param {import("node:test").TestContext} t */
const checksProject = (t) =>
  project(t, {
    "checks.mjs": fs.readFileSync(`${FOLDER}/checks.js`),
    "run.mjs": `import create from "./a.mjs"; import { check } from "./checks.mjs";
      export const seen = await check(create); console.log(JSON.stringify(seen));`,
    "index.html": "",
  });

/** @param {import("./support/project.js").Project} p */
const seenInBrowser = async (p) =>
  (await openPage(p, "index.html")).page.evaluate('import("./run.mjs").then((run) => run.seen)');

test("with -sASYNCIFY every way to wait works on every engine", async (t) => {
  const p = checksProject(t);
  for (const flags of [["-O0"], ["-O2", "-sWASM=0"], ["-O2"]]) {
    assert.doesNotMatch(p.emcc([...WAITS, "-sASYNCIFY", ...flags]).stderr, /JSPI/);
    assert.deepEqual(JSON.parse(p.output("run.mjs")), SEEN, `${flags}`);
  }
  assert.deepEqual(await seenInBrowser(p), SEEN);
});

test("with -sJSPI it does too, among exceptions", async (t) => {
  const p = checksProject(t);
  p.emcc([...WAITS, "-sJSPI", "-DCATCHES", "--emit-tsd", "a.d.mts"]);
  assert.match(p.read("a.d.mts"), /_promised\(\): Promise<number>;/);
  assert.match(p.read("a.d.mts"), /shoutLater\(.*\): Promise<string>;/);
  assert.deepEqual(await seenInBrowser(p), { ...SEEN_WITH_CATCHES, isPromised: true });
});

test("-sASYNCIFY falls back on JSPI for a catch, says so, and behaves the same", async (t) => {
  const p = checksProject(t);
  const { stderr } = p.emcc([...WAITS, "-sASYNCIFY", "-DCATCHES", "-O2"]);
  assert.match(stderr, /-sASYNCIFY uses JSPI, since wait_in_catch in .*waits.cpp has a catch/);
  assert.deepEqual(await seenInBrowser(p), SEEN_WITH_CATCHES);

  p.write({ "old.mjs": 'delete WebAssembly.Suspending; await import("./run.mjs");' });
  assert.match(p.node("old.mjs").stderr, /this engine lacks JavaScript Promise Integration/);
});

const ENDINGS = `#include <emscripten.h>
  #include <cstdio>
  #include <cstdlib>
  #include <stdexcept>
  void quit(void*) { emscripten_force_exit(5); }
  void tick(void*) { puts("tick"); }
  void last(void* local) { emscripten_sleep(1); puts((char*)local); emscripten_cancel_main_loop(); }
  int overflow(int depth) {
    volatile char frame[400] = {};
    return depth ? overflow(depth - 1) + frame[0] : (emscripten_sleep(0), 0);
  }
  void overflow_aside(void*) { overflow(200); }
  struct Early { Early() { emscripten_sleep(1); puts("constructed"); } } early;
  int main(int, char** argv) {
    char local[] = "kept";
    emscripten_async_call(tick, nullptr, 0);
    const double start = emscripten_get_now();
    emscripten_sleep(50);
    printf("%s %d %d\\n", local, emscripten_get_now() - start >= 49, emscripten_has_asyncify());
    switch (*argv[1]) {
      case 'e': exit(4);
      case 'q': emscripten_async_call(quit, nullptr, 0), emscripten_sleep(1000000);
      case 'a': abort();
      case 't': throw std::length_error("why");
      case 'l': emscripten_set_main_loop_arg(last, local, 100, true);
      case 'o': overflow(200);
      case 's': emscripten_async_call(overflow_aside, nullptr, 0), emscripten_sleep(1000000);
      case 'x': atexit([] { emscripten_sleep(0); });
    }
    return 3;
  }\n`;

test("a program that has waited ends in each of the usual ways", async (t) => {
  const p = project(t, { "a.cpp": ENDINGS, "index.html": '<script src="jspi.js"></script>' });
  p.emcc("a.cpp -O1 -sSTACK_SIZE=64KB -sASYNCIFY -o a.js");
  p.emcc("a.cpp -O1 -sSTACK_SIZE=64KB -sJSPI -sMODULARIZE -o jspi.js");
  const { page } = await openPage(p, "index.html");
  /** @type {[string, number | RegExp, string?][]} */
  const endings = [
    ["return", 3],
    ["exit", 4],
    ["quit", 5],
    ["loop", 0, "kept\n"],
    ["abort", /^Aborted\(\)/],
    ["throw", /uncaught exception of type std::length_error: why/],
    ["overflow", /stack overflow; raise -sSTACK_SIZE/],
    ["stack of a callback", /stack overflow; raise -sSTACK_SIZE/],
    ["x", /cannot wait here/],
  ];
  for (const [name, expected, more = ""] of endings) {
    const inBrowser = await page.evaluate(
      (argument) =>
        new Promise((resolve) => {
          const result = { stdout: "", stderr: "" };
          globalThis.Module({
            arguments: [argument],
            print: (line) => (result.stdout += line + "\n"),
            printErr: (line) => (result.stderr += line + "\n"),
            onExit: (status) => resolve({ ...result, status }),
            onAbort: () => resolve({ ...result, status: 1 }),
          });
        }),
      name,
    );
    for (const { status, stdout, stderr } of [p.node(["a.js", name]), inBrowser]) {
      assert.equal(stdout, "constructed\ntick\nkept 1 1\n" + more, name);
      assert.equal(status, typeof expected == "number" ? expected : 1, name);
      assert.match(stderr, typeof expected == "number" ? /^$/ : expected, name);
    }
  }
});

test("Kiln's own page runs a program that sleeps and calls setjmp", async (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      #include <setjmp.h>
      #include <stdio.h>
      jmp_buf back;
      int main(void) {
        if (!setjmp(back)) emscripten_sleep(1), longjmp(back, 1);
        emscripten_sleep(1);
        puts("back");
      }`,
  });
  assert.match(p.emcc("a.c -sASYNCIFY -o a.html").stderr, /JSPI, since main in a.c calls setjmp/);
  assert.equal((await runHarness(p, "a.html")).stdout, "back\n");
});

const LISTED = `#include <emscripten.h>
  #include <stdio.h>
  void nap(void) { emscripten_sleep(0); }
  void (*volatile pointer)(void) = nap;
  void through_pointer(void) { pointer(); puts("woke"); }
  int deep(int depth) { return depth ? deep(depth - 1) + 1 : (nap(), 0); }
  int main(void) { through_pointer(); printf("%d\\n", deep(500)); }\n`;

test("the transform follows its lists and the size of its stack", (t) => {
  const p = project(t, { "a.c": LISTED });
  p.emcc("-c a.c");
  const LEFT_OUT = /a function that cannot wait was called on the way to a wait/;
  /** @type {[string, RegExp?][]} */
  const cases = [
    [""],
    // Some builds of Binaryen bring a warning about DWARF.
    ["-g -w"],
    ["-sASYNCIFY_STACK_SIZE=1KB", /needs \d+ bytes .* raise -sASYNCIFY_STACK_SIZE from 1024/],
    ["-sASYNCIFY_IGNORE_INDIRECT", LEFT_OUT],
    ["-sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_ADD=through_*"],
    ["-sASYNCIFY_REMOVE=deep", LEFT_OUT],
    ["-sASYNCIFY_ONLY=main,nap,deep", LEFT_OUT],
    ["-sASYNCIFY_ONLY=main,nap,deep,through_pointer"],
  ];
  for (const [flags, failure] of cases) {
    assert.equal(p.emcc(`a.o -sASYNCIFY ${flags} -o a.js`).stderr, "", flags);
    const { stdout, stderr } = p.node("a.js");
    assert.match(stderr, failure ?? /^$/, flags);
    if (!failure) assert.equal(stdout, "woke\n500\n", flags);
  }
  const advice = p.emcc("a.o -sASYNCIFY -sASYNCIFY_ADVISE -sASYNCIFY_REMOVE=absent -o a.js");
  assert.match(advice.stdout, /deep can change the state due to nap/);
  assert.match(advice.stderr, /non-existing function name: absent/);
});

test("a function from --bind-header can wait, and keeps its arguments meanwhile", (t) => {
  const p = project(t, {
    "api.h": `#include <emscripten.h>
      #include <string>
      inline std::string echo(const char* text, int delay) { return emscripten_sleep(delay), text; }`,
    "a.cpp": '#include "api.h"',
    "run.mjs": `const m = await (await import("./a.mjs")).default();
      console.log(...(await Promise.all([m.echo("first", 1), m.echo("second", 20)])));`,
  });
  p.emcc("a.cpp --bind-header api.h -O1 -sASYNCIFY -o a.mjs");
  assert.equal(p.output("run.mjs"), "first second\n");
});

test("an input callback prevents the default if it does not wait, and may wait", async (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      #include <emscripten/html5.h>
      #include <stdio.h>
      bool on_key(int type, const EmscriptenKeyboardEvent* event, void* data) {
        if (event->key[0] == 'w') emscripten_sleep(1), puts("waited"), emscripten_force_exit(0);
        return true;
      }
      int main(void) {
        emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, 0, 0, on_key);
        EM_ASM(for (const key of "nw")
          out("" + dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }))));
      }`,
  });
  for (const flag of ["-sASYNCIFY", "-sJSPI"]) {
    p.emcc(`a.c ${flag} -o a.html`);
    const { page } = await openPage(p, "a.html");
    await page.waitForSelector("text=waited");
    assert.equal((await harnessResult(page)).stdout, "false\ntrue\nwaited\n");
  }
});

test("a wait that no setting allows is refused at link", (t) => {
  const p = project(t, {
    "a.c": LISTED,
    "b.c": `#include <emscripten.h>
      EM_ASYNC_JS(void, later, (void), { await 0; })
      int main(void) { later(); }`,
  });
  assert.match(p.emccError("a.c"), /symbol: emscripten_sleep[^]*link with -sASYNCIFY or -sJSPI/);
  assert.match(p.emccError("b.c"), /EM_ASYNC_JS later has to wait[^]*link with -sASYNCIFY or -sJSPI/);
  assert.match(p.emccError("a.c -sASYNCIFY -o a.wasm"), /-sASYNCIFY needs the glue/);
  assert.match(p.emccError("a.c -sJSPI -pthread"), /threads do not work with -sJSPI/);
});
