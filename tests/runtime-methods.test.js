// What EXPORTED_FUNCTIONS and EXPORTED_RUNTIME_METHODS put on Module.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { instantiate } from "./support/modules.js";
import { BIN, project, REPOSITORY } from "./support/project.js";
import { seededRandom } from "./support/random.js";

const { api } = JSON.parse(fs.readFileSync(path.join(BIN, "../lib/kiln/generated/symbols.json")));

const METHODS = `
  UTF8ToString stringToUTF8 lengthBytesUTF8 stringToNewUTF8 stringToUTF8OnStack UTF8ArrayToString
  stringToUTF8Array intArrayFromString intArrayToString AsciiToString stringToAscii UTF16ToString
  stringToUTF16 lengthBytesUTF16 UTF32ToString stringToUTF32 lengthBytesUTF32 getValue setValue
  writeArrayToMemory HEAPU8 HEAPF64 wasmMemory wasmTable wasmExports stackSave stackAlloc
  stackRestore withStackSave addFunction removeFunction dynCall allocate ALLOC_NORMAL
`
  .trim()
  .split(/\s+/);

const LIBRARY = `#include <emscripten.h>
  #include <stdint.h>
  int counter = 5;
  int64_t twice(int64_t x) { return 2 * x; }
  EMSCRIPTEN_KEEPALIVE int count(void) { return ++counter; }
  EMSCRIPTEN_KEEPALIVE double apply(double (*f)(int64_t, float)) { return f(3, 0.5f); }
  int hidden(void) { return 0; }`;

test("runtime methods", async (t) => {
  const p = project(t, { "a.c": LIBRARY, list: "_malloc\n_free\n_twice\n_counter\n" });
  p.emcc(`a.c -O2 --no-entry -sEXPORTED_FUNCTIONS=@list -sEXPORTED_RUNTIME_METHODS=${METHODS}
    -sMAXIMUM_MEMORY=4GB --closure 1 -o a.mjs`);
  const m = await instantiate(p, "a.mjs");
  const buffer = m._malloc(1 << 20);

  await t.test(
    "exports are functions, BigInts and addresses; instances share nothing",
    async () => {
      assert.deepEqual([m._twice(2n ** 61n), m._count(), m._hidden], [2n ** 62n, 6, undefined]);
      assert.equal(m.getValue(m._counter, "i32"), 6);
      assert.equal(m.wasmExports.count(), 7);
      assert.equal((await instantiate(p, "a.mjs"))._count(), 6);
    },
  );

  await t.test("any string, cut at any size, agrees with TextEncoder", () => {
    const random = seededRandom(1);
    const alphabet = ["a", "Z", "é", "€", "😀", "\ud800", "\ufeff"];
    for (let round = 0; round < 2000; round++) {
      const kinds = 1 + random(alphabet.length);
      const length = round % 500 ? random(50) : 100_000;
      const text = Array.from({ length }, () => alphabet[random(kinds)]).join("");
      const bytes = Buffer.from(text);
      assert.equal(m.lengthBytesUTF8(text), bytes.length);
      const size = random(bytes.length + 5);
      m.HEAPU8.fill(1, buffer, buffer + size + 1);
      const written = m.stringToUTF8(text, buffer, size);
      assert.equal(m.HEAPU8[buffer + size], 1);
      assert.equal(
        written,
        new TextEncoder().encodeInto(text, new Uint8Array(Math.max(size - 1, 0))).written,
      );
      if (size) assert.equal(m.UTF8ToString(buffer), bytes.toString("utf8", 0, written));
      const limit = random(written + 1);
      assert.equal(m.UTF8ToString(buffer, limit), bytes.toString("utf8", 0, limit));

      assert.equal(m.stringToUTF16(text, buffer + 1), m.lengthBytesUTF16(text));
      assert.equal(m.UTF16ToString(buffer + 1), text);
      assert.equal(m.stringToUTF32(text, buffer), m.lengthBytesUTF32(text));
      assert.equal(m.UTF32ToString(buffer), text);
    }
  });

  await t.test("NULL, NUL and arrays", () => {
    m.writeArrayToMemory([97, 0, 98, 0], buffer);
    assert.deepEqual([m.UTF8ToString(0), m.UTF8ToString(buffer, 3, true)], ["", "a\0b"]);
    assert.deepEqual(m.intArrayFromString("é"), [195, 169, 0]);
    assert.deepEqual(m.intArrayFromString("é", true), [195, 169]);
    assert.equal(m.UTF8ArrayToString(Int8Array.of(1, 195, 169, 0, 1), 1), "é");
    assert.equal(m.intArrayToString([104, 105]), "hi");
    assert.equal(m.UTF8ToString(m.allocate([104, 105, 0], m.ALLOC_NORMAL)), "hi");
    m.stringToAscii("plain", buffer);
    assert.equal(m.AsciiToString(buffer), "plain");
  });

  await t.test("values of each type", () => {
    const samples = { i8: -2, i16: -300, i32: -70000, i64: -(2n ** 60n), float: 0.5, double: 0.1 };
    for (const [type, value] of Object.entries({ ...samples, "char*": 2 ** 32 - 4 })) {
      m.setValue(buffer, value, type);
      assert.equal(m.getValue(buffer, type), value);
    }
    assert.throws(() => m.getValue(buffer, "int"), /unknown type int/);
  });

  await t.test("the stack gives aligned room, and says when it has none", () => {
    const top = m.stackSave();
    assert.equal(
      m.withStackSave(() => m.UTF8ToString(m.stringToUTF8OnStack("né"))),
      "né",
    );
    assert.equal(m.stackAlloc(17), top - 32);
    for (const size of [top - 64, 2 ** 32])
      assert.throws(() => m.stackAlloc(size), /raise -sSTACK_SIZE/);
    m.stackRestore(top);
    assert.equal(m.stackSave(), top);
  });

  await t.test("functions become pointers, whose slots are reused", () => {
    const callback = (big, small) => Number(big) + small;
    const pointer = m.addFunction(callback, "djf");
    assert.deepEqual([m._apply(pointer), m.addFunction(callback, "djf")], [3.5, pointer]);
    assert.equal(m.dynCall("djf", pointer, [1n, 2]), 3);
    m.removeFunction(pointer);
    const length = m.wasmTable.length;
    assert.equal(
      m.addFunction(() => 9, "djf"),
      pointer,
    );
    assert.deepEqual([m.dynCall("djf", pointer, [1n, 2]), m.wasmTable.length], [9, length]);
    assert.equal(m.dynCall("jj", m.addFunction(m._twice), [4n]), 8n);
    assert.throws(() => m.addFunction(callback), /needs a signature/);
  });

  await t.test("views are current after growth, and addresses above 2 GB work", () => {
    const high = [2 ** 30, 2 ** 30, 2 ** 20].map(m._malloc)[2];
    assert.ok(high < 0);
    assert.equal(m.HEAPF64.buffer, m.wasmMemory.buffer);
    m.stringToUTF8("high", high, 5);
    assert.deepEqual([m.UTF8ToString(high), m.getValue(high)], ["high", 104]);
  });

  await t.test("in a browser", async () => {
    p.write({ "index.html": "" });
    const { page } = await openPage(p, "index.html");
    const result = await page.evaluate(async () => {
      const m = await (await import("./a.mjs")).default();
      const text = "é😀".repeat(5_000_000);
      const copy = m.UTF8ToString(m.stringToNewUTF8(text));
      return [copy == text, m.HEAPU8.length > 30e6, m._apply(m.addFunction(() => 2, "djf"))];
    });
    assert.deepEqual(result, [true, true, 2]);
  });
});

test("every method links, and the manual lists the general ones", async (t) => {
  const p = project(t, { "a.c": "int main(void) {}" });
  const names = Object.keys(api);
  p.emcc(`a.c -O2 -sEXPORTED_RUNTIME_METHODS=${names} -o a.mjs`);
  const module = await instantiate(p, "a.mjs");
  assert.deepEqual(
    names.filter((name) => !(name in module)),
    [],
  );

  const docs = path.join(REPOSITORY, "docs");
  const manual = fs.readdirSync(docs).filter((file) => file.endsWith(".md"));
  const words = new Set(
    manual.flatMap((file) => `${fs.readFileSync(path.join(docs, file))}`.match(/\w+/g)),
  );
  const general = /\/(live|stack|utf8|wide-.*|values|function-.*|environment|lifecycle|page)\./;
  assert.deepEqual(
    names.filter((name) => general.test(api[name].module) && !words.has(name)),
    [],
  );
});

test("what was not exported says which flag adds it", async (t) => {
  const p = project(t, { "a.c": LIBRARY });
  p.emcc("a.c -o a.mjs");
  const module = await instantiate(p, "a.mjs", { getValue: "mine" });
  assert.throws(
    () => module.HEAPU8,
    /HEAPU8 was not exported; add it to -sEXPORTED_RUNTIME_METHODS/,
  );
  assert.throws(() => module._malloc, /add it to -sEXPORTED_FUNCTIONS/);
  module.setValue = "mine too";
  assert.deepEqual([module.getValue, { ...module }.setValue], ["mine", "mine too"]);
  assert.match(
    p.emccError("a.c -sEXPORTED_RUNTIME_METHODS=UTF8ToStrng"),
    /did you mean UTF8ToString/,
  );
  assert.match(
    p.emccError("a.c -sEXPORTED_RUNTIME_METHODS=_free"),
    /move it to EXPORTED_FUNCTIONS/,
  );
});

test("callMain runs again and again, with ENV, and in the same memory", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      #include <stdlib.h>
      #include <unistd.h>
      int main(int argc, char** argv) {
        if (argc == 1) return (int)sbrk(0);
        printf("%s %s %d", argv[argc - 1], getenv("MODE"), !getenv("HOME"));
        if (*argv[1] == 'x') exit(0);
        return 0;
      }`,
  });
  p.emcc("a.c -O2 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ENV -o a.mjs");
  const preRun = ({ ENV }) => Object.assign(ENV, { MODE: "é", HOME: undefined });
  const module = await instantiate(p, "a.mjs", { preRun });
  // The status is also the process's.
  t.after(() => (process.exitCode = 0));
  const long = "y".repeat(2_000_000);
  module.callMain([long, "one"]);
  module.callMain([long, "two"]);
  const end = module.callMain();
  for (let i = 0; i < 1000; i++) assert.equal(module.callMain(), end);
  assert.equal(module.callMain(["x"]), 0);
  assert.deepEqual(module.lines, ["one é 1", "two é 1", "x é 1"]);
  assert.throws(() => module.callMain(), /main was called after the program exited/);
});
