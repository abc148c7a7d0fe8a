// -sEMULATE_FUNCTION_POINTER_CASTS.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { linesIn } from "./debugging/support.js";
import { runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

const CASTS = path.join(import.meta.dirname, "debugging/casts.c");
const FLAG = "-sEMULATE_FUNCTION_POINTER_CASTS";

const ADDING = `Module.postRun = [].concat(Module.postRun ?? []);
  Module.postRun.unshift(() => {
    const calls = [];
    const pointer = addFunction((a, b) => (calls.push([a, b]), a * b), "iii");
    out(_call_added(pointer) + " " + calls.join(" "));
    removeFunction(pointer);
    out(_call_added(addFunction(() => {}, "v")) + " " + dynCall("iii", addFunction(Math.max, "iii"), [1, 2]));
  });`;

for (const level of ["-O0", "-O2"]) {
  test(`calls through cast pointers work at ${level}, and without the flag say so`, async (t) => {
    const p = project(t, { "adding.js": ADDING });
    p.emcc([CASTS, level, "-o", "a.js"]);
    assert.match(p.node("a.js").stderr, /^Aborted\(.*-sEMULATE_FUNCTION_POINTER_CASTS\)/);

    p.emcc([CASTS, level, FLAG, "-sEXIT_RUNTIME", "--pre-js", "adding.js", "-o", "a.js"]);
    const lines = ["42 0,0 3,4 5,6", "0 2", "timer", "exit"];
    assert.equal(p.output("a.js"), lines.join("\n") + "\n");
    assert.deepEqual((await runInBrowser(p, "a.js")).stdout.slice(0, 2), lines.slice(0, 2));
  });
}

test("embind, virtual calls, exceptions and threads work with it", (t) => {
  const p = project(t, {
    "a.cpp": `#include <emscripten/bind.h>
      #include <pthread.h>
      #include <functional>
      #include <stdexcept>
      struct Shape { virtual ~Shape() = default; virtual double area(float by) { return 1.5 * by; } };
      int ran;
      void run() { ran = 7; }
      int on_thread() {
        pthread_t thread;
        pthread_create(&thread, nullptr, reinterpret_cast<void* (*)(void*)>(run), nullptr);
        pthread_join(thread, nullptr);
        return ran;
      }
      std::function<void()> action = [] { throw std::runtime_error("caught"); };
      std::string attempt() { try { action(); return ""; } catch (std::exception& e) { return e.what(); } }
      EMSCRIPTEN_BINDINGS(a) {
        emscripten::class_<Shape>("Shape").constructor().function("area", &Shape::area);
        emscripten::function("attempt", attempt);
        emscripten::function("onThread", on_thread);
      }`,
    "use.mjs": `import create from "./a.mjs";
      const { Shape, attempt, onThread } = await create();
      console.log(new Shape().area(3), attempt(), onThread());`,
  });
  p.emcc(`a.cpp -O2 -pthread -lembind ${FLAG} -o a.mjs`);
  assert.equal(p.output("use.mjs"), "4.5 caught 7\n");
});

test("lines stay right as the added functions take the module's count past 127", (t) => {
  const p = project(t);
  const counts = [];
  for (const count of [20, 70, 95, 120]) {
    const names = Array.from({ length: count }, (_, index) => `f${index}`);
    // Each call has a type, and so a dispatcher, of its own.
    const calls = Array.from({ length: 30 }, (_, n) => {
      const types = Array(n + 1).fill("int");
      return `((void (*)(${types}))table[0])(${types.map(() => 0)});`;
    });
    p.write({
      "crashes.cpp": `${names.map((name) => `void ${name}() {}`).join(" ")}
        void (*volatile table[])() = {${names}};
        int main() { ${calls.join(" ")} volatile int zero = 0; int result =
          1
          /
          zero;
          return result; }`,
    });
    p.emcc(`crashes.cpp -g ${FLAG} --emit-symbol-map -o a.js`);
    assert.deepEqual(linesIn(p.node("a.js").stderr), [5]);
    counts.push(p.read("a.js.symbols").split("\n").length);
  }
  assert.ok(counts.some((count) => count > 135 && count - 30 < 127), `${counts}`);
});

test("a table too long for one branch, in a standalone module", (t) => {
  const count = 66_000;
  const names = Array.from({ length: count }, (_, index) => `f${index}`);
  const define = (name, index) =>
    `${name}:\n.functype ${name} (${index % 2 ? "i32" : ""}) -> (i32)\ni32.const ${index}\nend_function\n`;
  const p = project(t, {
    "table.s": `${names.map(define).join("")}
      .section .data.table,"",@\n.globl table\n.p2align 2\ntable:
      ${names.map((name) => `.int32 ${name}\n`).join("")}.size table, ${4 * count}\n`,
    "a.c": `extern int (*table[])(double);
      int main(void) { for (int i = 0; i < ${count}; i++) if (table[i](0) != i) return 1; }`,
  });
  p.emcc(`a.c table.s ${FLAG} -sSTANDALONE_WASM -o a.js`);
  assert.equal(p.node("a.js").status, 0);
});
