// EM_JS and EM_ASM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

const EVERY_FORM = String.raw`#include <emscripten.h>
  #include <stdint.h>
  #include <stdlib.h>

  EM_JS(int, add, (int a, const int b), { return a + b; })
  EM_JS(double, mixed, (const char* text, int grid[2][2], int (*next)(int, char), int64_t big), {
    out(UTF8ToString(text), HEAP32[(grid >> 2) + 3], getWasmTableEntry(next)(1, 2), typeof big);
    const list = [1, 2], pair = {a: "\n\"\\", b: '}'};
    return status() + list.length + pair.a.length + _twice(0.25);
  });
  EM_JS(int, status, (void), { return 10; })
  EM_JS(char*, make, (), { return stringToNewUTF8("né"); })
  EM_JS(void, unused, (void), { out("never shipped"); })

  #ifdef __cplusplus
  extern "C"
  #endif
  EMSCRIPTEN_KEEPALIVE double twice(double x) { return 2 * x; }
  static int next(int a, char b) { return a + b; }
  static inline void dead(void) { EM_ASM(out("never shipped")); }
  enum color { RED = 3 };

  int main(void) {
    int grid[2][2] = {{1, 2}, {3, 4}};
    struct { unsigned bits : 3; } field = {5};
    int calls = 0;
    char* text = make();
    printf("%d %g %s %s\n", add(1, 2), mixed("é", grid, next, 1), text, "}");
    EM_ASM(out("plain"));
    EM_ASM({ out("braces", $0); }, ++calls);
    EM_ASM(({ var a = 1, b = 2; out("commas", a + b) }));
    EM_ASM("out(\"quoted\", 1)");
    EM_ASM((function() { out("called") })());
    EM_ASM(out([$0, $1, $2, $3, $4, $5, $6, UTF8ToString($7), $8, $9, $10, $11].join()), -1, 1.5f,
           -1u, (1ll << 60) + 1, (char)65, 0.25, (void*)-16, "text", true, RED, field.bits,
             (short)-2);
    EM_ASM(out(arguments.length), 1, 2, 3);
    printf("%d %g %s %d %d %d\n", EM_ASM_INT(return $0 + $1, 2, 3), EM_ASM_DOUBLE(return $0 / 4, 1),
           (char*)EM_ASM_PTR(return $0 + 1, "xy"), EM_ASM_INT_V(return 7),
           MAIN_THREAD_EM_ASM_INT(return $0, 8), calls);
    emscripten_run_script("out('script')");
    printf("%d %s\n", emscripten_run_script_int("6 * 7"), emscripten_run_script_string("'π' + 1"));
    free(text);
  }`;

const EXPECTED = [
  "é 4 3 bigint",
  "3 15.5 né }",
  "plain",
  "braces 1",
  "commas 3",
  "quoted 1",
  "called",
  "-1,1.5,-1,1152921504606846977,65,0.25,4294967280,text,1,3,5,-2",
  "3",
  "5 0.25 y 7 8 1",
  "script",
  "42 π1",
];

for (const build of ["a.c -O0 -std=c99", "a.cpp -O2 -std=c++11", "a.c -O2 -flto"]) {
  test(`every form works in ${build}`, async (t) => {
    const p = project(t, { "a.c": EVERY_FORM, "a.cpp": EVERY_FORM });
    p.emcc(`${build} -Wall -Wextra -Wno-unused-function -Werror -c`);
    p.emcc(`a.o ${build.split(" ")[1]} -o a.js`);
    assert.deepEqual(p.output("a.js").split("\n"), [...EXPECTED, ""]);
    assert.doesNotMatch(p.read("a.js"), /never shipped/);
    assert.doesNotMatch(p.read("a.wasm"), /UTF8ToString|braces/);
    if (build.includes("cpp")) assert.ok((await runInBrowser(p, "a.js")).stdout.includes("42 π1"));
  });
}

test("EM_ASM works wherever C++ has an expression", (t) => {
  const p = project(t, {
    "a.cpp": `extern "C" {
      #include <emscripten.h>
      }
      namespace { int global = EM_ASM_INT(return 1); }
      template <class A, class B> A pick(A a, B) { return EM_ASM_DOUBLE(return $0, a); }
      enum class Big : long long { value = 5 };
      int main() {
        auto lambda = [] { return EM_ASM_INT(return Number($0) + $1, Big::value, nullptr); };
        printf("%d %d %g %d\\n", global, EM_ASM_INT(return $0, pick<int, char>(2, 0)), pick(0.5,
          0), lambda());
      }`,
  });
  p.emcc("a.cpp -o a.js");
  assert.equal(p.output("a.js"), "1 2 0.5 5\n");
});

test("an archive gives only the JavaScript that is used", (t) => {
  const p = project(t, {
    "a.c": `int answer(void); int main(void) { return answer(); }`,
    "b.c": `#include <emscripten.h>
      EM_JS(int, answer, (void), { return 42; })`,
    "c.c": `#include <emscripten.h>
      void other(void) { EM_ASM(stringToNewUTF8("unwanted")); }`,
    "d.c": `#include <stdio.h>
      #include <stdlib.h>
      static void last(void) { puts("atexit"); }
      int main(void) { atexit(last); }`,
  });
  p.emcc("-c b.c c.c");
  p.succeed("emar", "rc libb.a b.o c.o");
  p.emcc("a.c libb.a -O2 -o a.js");
  assert.equal(p.node("a.js").status, 42);
  assert.doesNotMatch(p.read("a.js"), /unwanted|TextEncoder/);
  p.emcc("d.c libb.a -o d.js");
  assert.equal(p.output("d.js"), "atexit\n");
});

test("faults are named at the link", (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      EM_JS(void, broken, (void), { let 1; })
      int main(void) { broken(); }`,
    "b.c": `#include <emscripten.h>
      int main(void) { EM_ASM(if else); }`,
  });
  assert.match(p.emccError("a.c"), /error: EM_JS broken: /);
  assert.match(p.emccError("b.c"), /error: EM_ASM\(if else\): /);
});
