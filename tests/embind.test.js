import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { checks, person } from "./bindings/embind-checks.js";
import * as support from "./bindings/support.js";
import { project } from "./support/project.js";

const METHODS = "-sEXPORTED_RUNTIME_METHODS=count_emval_handles,stackSave,flushPendingDeletes";

test("embind", async (t) => {
  const folder = support.fixtures(t);
  assert.equal(folder.emcc("-c embind.cpp -O1 -Wall -Wextra").stderr, "");
  folder.emcc(`embind.o -lembind -O2 -o fast.mjs ${METHODS}`);
  folder.emcc(`embind.o --bind -o checked.mjs --emit-tsd checked.d.mts ${METHODS}`);
  const [M, checked] = await Promise.all(
    ["fast.mjs", "checked.mjs"].map((name) => support.load(folder, name)),
  );

  await t.test("optimised", (t) => support.checkInNode(t, checks, M));
  await t.test("with assertions", (t) => support.checkInNode(t, checks, checked));
  await t.test("in a browser, without eval", () =>
    support.checkInBrowser(folder, "embind-checks.js", "fast.mjs"),
  );

  await t.test("its declarations suit a strict consumer", () => {
    assert.match(folder.read("checked.d.mts"), /add\(step: number\): number/);
    support.compileTypeScript(folder, "use-embind.ts");
  });

  await t.test("assertions check numbers and the count of arguments", () => {
    assert.throws(
      () => checked.int8(128),
      /128 is outside the range of its C\+\+ type, -128 to 127/,
    );
    assert.throws(() => checked.single("1"), /expected a number, got a string/);
    assert.throws(() => checked.int8(), /int8 was called with 0 arguments, and takes 1/);
  });

  await t.test("a function named print is not where the output goes", () => {
    const script = '(await (await import("./fast.mjs")).default()).print(5)';
    assert.equal(folder.output(["--input-type=module", "-e", script]), "5\n");
  });

  await t.test("a forgotten smart pointer is released", async () => {
    const before = M.alive();
    (() => new M.Dog())();
    for (let tries = 0; tries < 100 && M.alive() > before; tries++) {
      support.collectGarbage();
      await setImmediate();
    }
    assert.equal(M.alive(), before);
  });

  const [counter, someone, numbers] = [new M.Counter(), person(M), [1, 2, 3]];
  await t.test("a million calls leave the heap flat", (t) =>
    support.checkHeapIsFlat(t, M, {
      numbers: () => M.uint32(1),
      strings: () => M.maybe(M.text("short")),
      arrays: () => M.lastNumber(numbers),
      methods: () => counter.add(1),
      objects: () => new M.Counter(1).delete(),
      "value objects": () => M.person(someone),
      callbacks: () => M.callBack((text) => text),
    }),
  );
});

test("a program pays only for the features of embind that it uses", (t) => {
  const folder = project(t, {
    "hello.cpp": `
      #include <emscripten/bind.h>
      float lerp(float a, float b, float t) { return (1 - t) * a + t * b; }
      EMSCRIPTEN_BINDINGS(hello) { emscripten::function("lerp", &lerp); }`,
    "use.cjs": `
      const M = require("./hello.js");
      M.onRuntimeInitialized = () => console.log(M.lerp(1, 2, 0.5));`,
  });
  folder.emcc("hello.cpp -std=c++11 -lembind -Oz -o hello.js");
  assert.equal(folder.output("use.cjs"), "1.5\n");
  assert.doesNotMatch(folder.read("hello.js"), /isAliasOf|encodeInto|Float32Array|malloc/);
  assert.ok(folder.bytes("hello.js").length + folder.bytes("hello.wasm").length < 9000);
});

test("embind takes its rarer spellings, in C++11 without RTTI or exceptions", (t) => {
  const folder = support.fixtures(t);
  const flags = "-std=c++11 -fno-rtti -fno-exceptions -Wall -Wextra -Wpedantic -Wno-extra-semi";
  assert.equal(folder.emcc(`spellings.cpp ${flags} -o a.cjs`).stderr, "");
  const printed = "3 6\n[ 6, -3, 4, 'Green', 5, 'literal' ]\n1\n8\ntrue\nreleased\n30\n";
  assert.equal(folder.output("a.cjs"), printed);
});

test("val alone keeps printf and the console in order", (t) => {
  const folder = project(t, {
    "a.cpp": `
      #include <emscripten/val.h>
      #include <cstdio>
      int main() {
        std::puts("first");
        emscripten::val::global("console").call<void>("log", "second");
        emscripten::val::global("JSON").call<void>("parse", "{");
      }`,
  });
  folder.emcc("a.cpp -o a.js");
  const { status, stdout, stderr } = folder.node("a.js");
  assert.deepEqual([status, stdout], [1, "first\nsecond\n"]);
  assert.match(stderr, /SyntaxError/);
});

test("a raw pointer needs a policy", (t) => {
  const folder = project(t, {
    "a.cpp": `
      #include <emscripten/bind.h>
      struct A {};
      void use(A*);
      EMSCRIPTEN_BINDINGS(a) { emscripten::function("use", &use); }`,
  });
  assert.match(folder.emccError("-c a.cpp"), /add allow_raw_pointers\(\)/);
});
