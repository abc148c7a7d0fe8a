import assert from "node:assert/strict";
import { test } from "node:test";
import { checks, route } from "./bindings/header-checks.js";
import * as support from "./bindings/support.js";
import { project } from "./support/project.js";

test("--bind-header", async (t) => {
  const folder = support.fixtures(t);
  const { stderr } = folder.emcc(
    "api.cpp -std=c++20 -O2 --bind-header=api.h -o api.mjs --emit-tsd api.d.mts " +
      "-sEXPORTED_RUNTIME_METHODS=count_emval_handles,stackSave",
  );
  const M = await support.load(folder, "api.mjs");

  await t.test("in Node", (t) => support.checkInNode(t, checks, M));
  await t.test("in a browser, without eval", () =>
    support.checkInBrowser(folder, "header-checks.js", "api.mjs"),
  );

  await t.test("lists what it skips, with the reasons", () => {
    assert.deepEqual(stderr.match(/(?<=note: ).*/g), [
      "kind(float): JavaScript cannot tell it from another overload",
      "report: the types of its ... cannot be known",
      "divide: its parameter remainder has the type int &, " +
        "through which a change would not reach JavaScript",
      "table: its result has the type std::map<int, int>, which is not supported",
      "never_defined: no input defines it",
      "identity: it is a template",
      "Counter::operator+: it is an operator",
    ]);
  });

  await t.test("declares names, comments and types that a strict consumer accepts", () => {
    const declarations = folder.read("api.d.mts");
    assert.match(
      declarations,
      /@param base any number\s+\*\/\s+power\(base: number, exponent\?: number\)/,
    );
    assert.match(declarations, /\/\*\* How many there are\. \*\/\s+lanes: number/);
    support.compileTypeScript(folder, "use-header.ts");
  });

  const [counter, numbers, [point]] = [new M.Counter(), Float64Array.of(1, 2), route.points];
  await t.test("a million calls leave the heap flat", (t) =>
    support.checkHeapIsFlat(t, M, {
      numbers: () => M.power(2),
      strings: () => M.greet("a name that needs the heap"),
      arrays: () => M.scale(numbers, 1),
      methods: () => counter.add(),
      objects: () => M.makeShape(1).delete(),
      structs: () => M.geo.width([point]),
      callbacks: () => M.visit((word) => word),
      "function pointers": () => M.call_twice(() => 1, 0),
    }),
  );
});

test("--bind-header binds or skips awkward declarations", async (t) => {
  const folder = support.fixtures(t).write({ "empty.cpp": "" });
  const { stderr } = folder.emcc(
    "empty.cpp -std=c++20 --bind-header=oddities.h -o odd.mjs --emit-tsd odd.d.mts",
  );
  assert.deepEqual(stderr.match(/(?<=note: ).*?(?=: )/g), [
    "then",
    "clash",
    "copy",
    "second",
    "partly's parameters from arg1 on",
    "StackOnly::StackOnly",
    "Tree::children",
  ]);
  support.compileTypeScript(folder, "odd.d.mts");
  const M = await support.load(folder, "odd.mjs");
  const single = Object.assign(M.Single.get(), { bits: 9, pair: [3, 4] });
  single.next = single;
  const cells = [{ x: 1 }, { x: 2 }];
  for (const [actual, expected] of [
    [
      [M.NEGATIVE, M.BIG, M.HALF_AN_EXPRESSION],
      [-5, 5_000_000_000n, undefined],
    ],
    [
      [single.bits, single.next.pair, single.text],
      [1, Int32Array.of(3, 4), "a"],
    ],
    [
      [M.weigh(new M.Diamond()), new M.Diamond().right, M.Array.name()],
      [5, 4, 5],
    ],
    [
      [M.outer.make(), M.table, M.names],
      [{ y: 1 }, Int32Array.of(1, 2, 3), ["a", "b"]],
    ],
    [
      [M.héllo(), M.clash(0, 0), M.partly(3), M.wide(M.Wide.Far)],
      [1, 2, 3, 2n ** 40n],
    ],
    [
      [typeof M.slice().data, M.nanoseconds(null, { tv_sec: 0, tv_nsec: 7 })],
      ["number", 7],
    ],
    [
      [M.moved("é"), M.bits([true, false]), M.cells(cells)],
      ["é", [true, false], cells],
    ],
    [
      [M.rows([[1], []]), M.bytes([9])],
      [[Int32Array.of(1), Int32Array.of()], Uint8Array.of(9)],
    ],
    [
      [M.maybe(new M.Array()).size(), M.maybe(), M.forest()],
      [0, undefined, [null]],
    ],
    [M.ask((numbers, text, big) => numbers[0] + text.length + Number(big)), 5],
  ]) {
    assert.deepEqual(actual, expected);
  }
});

test("--bind-header reads a C header that does not say it is one", async (t) => {
  const folder = project(t, {
    "é dir/c.h":
      "\ufeff#ifndef C_H\r\n#define C_H 1\r\n" +
      `typedef struct { _Bool on : 1; const char* name; } option;
       typedef enum { RED = -1 } colour;
       struct stat { int size; };
       option toggle(option given);
       /* Written after it. */

       struct stat stat(const char* restrict path, colour function);
       static inline int twice(int n) { return 2 * n; }
       #define twice(n) broken
       #endif`,
    "c.c": `#include "é dir/c.h"
       option toggle(option given) { given.on = !given.on; return given; }
       struct stat stat(const char* path, colour function) {
         return (struct stat){*path + function};
       }`,
  });
  folder.emcc("-c c.c -flto");
  folder.succeed("emar", "rc libc-side.a c.o");
  const flags = "libc-side.a -std=c11 -o c.mjs --emit-tsd c.d.mts".split(" ");
  assert.equal(folder.emcc([...flags, "--bind-header=é dir/c.h"]).stderr, "");
  const M = await support.load(folder, "c.mjs");
  assert.deepEqual(M.toggle({ on: false, name: "é" }), { on: true, name: "é" });
  assert.deepEqual([M.stat("b", M.RED), M.twice(2), M.C_H], [{ size: 97 }, 4, undefined]);
  assert.match(folder.read("c.d.mts"), /Written after it\. \*\/\s+toggle\(given/);
  assert.match(folder.read("c.d.mts"), /;\s+stat\(path: .*, function_: colour\): stat;/);
});

test("--bind-header reports a header that is missing or wrong, and writes nothing", (t) => {
  const folder = project(t, { "a.c": "", "bad.h": "int f(unknown_t);" });
  assert.match(folder.emccError("a.c --bind-header=absent.h"), /no such file: 'absent.h'/);
  assert.match(
    folder.emccError("a.c --bind-header=bad.h --emit-tsd a.d.ts"),
    /bad.h:1:7: error.*cannot read the headers/s,
  );
  assert.deepEqual(folder.list(), ["a.c", "bad.h"]);
});

test("--emit-tsd declares exports and runtime methods, beside the output", (t) => {
  const folder = project(t, {
    "a.c": "int level; long long mix(long long a, double b) { return a * b; }",
    "out/use.mts": `
      import load from "./a.mjs";
      const M = await load({ print: (line) => line.trim() });
      const mixed: bigint = M._mix(1n, M._level + M.HEAPU8[0]);
      const text: string = M.cwrap("name", "string")() + M.UTF8ToString(1);
      // @ts-expect-error
      M.ccall;`,
  });
  folder.emcc(
    "a.c -o out/a.mjs --emit-tsd a.d.mts -sEXPORTED_FUNCTIONS=_mix,_level " +
      "-sEXPORTED_RUNTIME_METHODS=cwrap,UTF8ToString,HEAPU8,dynCall",
  );
  support.compileTypeScript(folder, "out/use.mts");
});

test("an export that cannot move the stack pointer is not guarded", async (t) => {
  const folder = project(t, {
    "a.c": `
      __attribute__((noinline)) static int square(int n) { return n * n; }
      int inert(int n) { return square(n) + square(n + 1); }
      __attribute__((noinline)) static int spill(int n) {
        volatile int a[8] = {n};
        return square(a[n]) / n;
      }
      int framed(int n) { return spill(n) + spill(n + 1); }`,
  });
  folder.emcc("a.c -O2 -o a.mjs -sEXPORTED_FUNCTIONS=_inert,_framed");
  const { _inert, _framed } = await support.load(folder, "a.mjs");
  assert.deepEqual([_inert(2), _inert == _inert.raw, _framed == _framed.raw], [13, true, false]);
});
