// emscripten_sleep. It runs in Chromium, as the oldest Node that we support cannot suspend.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runHarness } from "./support/browser.js";
import { project } from "./support/project.js";

const SOURCE = `#include <emscripten.h>
  #include <cstdio>
  #include <cstdlib>
  static void tick(void*) { puts("tick"); }
  static void quit(void*) { emscripten_force_exit(5); }
  int main() {
    char local[] = "kept";
    emscripten_async_call(tick, nullptr, 0);
    const double start = emscripten_get_now();
    try {
      emscripten_sleep(50);
      throw 7;
    } catch (int thrown) {
      emscripten_sleep(0);
      printf("%s %d %d %d\\n", local, thrown, emscripten_get_now() - start >= 49, emscripten_has_asyncify());
    }
    ENDING;
  }\n`;

test("main sleeps while callbacks run, and ends in each of the usual ways", async (t) => {
  const p = project(t, { "a.cpp": SOURCE });
  /** @type {[string, string, RegExp][]} */
  const endings = [
    ["-O2", "return 3", /3/],
    ["-O0", "exit(4)", /4/],
    ["-O1", "emscripten_async_call(quit, nullptr, 0), emscripten_sleep(1000000)", /5/],
    ["-O0", "abort()", /abort/i],
  ];
  for (const [level, ending, expected] of endings) {
    p.emcc(["a.cpp", level, `-DENDING=${ending}`, "-sJSPI", "-o", "a.html"]);
    const { status, stdout, error } = await runHarness(p, "a.html");
    assert.equal(stdout, "tick\nkept 7 1 1\n");
    assert.match(status + error, expected);
  }
});

test("without -sJSPI the link fails, and without the engine's support the start does", (t) => {
  const p = project(t, { "a.cpp": SOURCE, "old.cjs": 'delete WebAssembly.promising; require("./a.js");' });
  assert.match(p.emccError("a.cpp -DENDING"), /undefined symbol: emscripten_sleep[^]*link with -sJSPI/);
  p.emcc("a.cpp -DENDING -sJSPI -o a.js");
  const { status, stderr } = p.node("old.cjs");
  assert.equal(status, 1);
  assert.match(stderr, /lacks JavaScript Promise Integration/);
});
