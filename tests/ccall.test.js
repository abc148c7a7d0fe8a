import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { project } from "./support/project.js";
import { seededRandom } from "./support/random.js";

const SOURCE = `
  #include <emscripten.h>
  #include <string.h>
  #include <unistd.h>
  #define API EMSCRIPTEN_KEEPALIVE
  API int add(int a, int b) { return a + b; }
  API long long twice(long long n) { return 2 * n; }
  API const char* echo(const char* text) { return text; }
  API int length(const char* text) { return text ? (int)strlen(text) : -1; }
  API void* high(void) { return (void*)0xf0000000; }
  API void* heap_end(void) { return sbrk(0); }
  API int sum(const unsigned char* bytes, int size) {
    int total = 0;
    while (size--) total += *bytes++;
    return total;
  }
  API int eight(int a, int b, int c, int d, int e, int f, int g, const char* h) {
    return a + b + c + d + e + f + g + (int)strlen(h);
  }
  API const char* around(const char* text, void (*callback)(void)) {
    volatile char frame[64] = {0};
    callback();
    return text + frame[0];
  }`;

test("ccall and cwrap", async (t) => {
  const folder = project(t, { "a.c": SOURCE });
  folder.emcc(
    "a.c -O2 -o a.mjs -sALLOW_TABLE_GROWTH -sINITIAL_HEAP=64KB " +
      "-sEXPORTED_RUNTIME_METHODS=ccall,cwrap,addFunction,stackSave,HEAPU8",
  );
  const { default: load } = await import(pathToFileURL(folder.path("a.mjs")));
  let early;
  const M = await load({
    preInit: (module) => (early = module.cwrap("length", "number", ["string"])),
  });
  const { ccall, cwrap } = M;
  const echo = cwrap("echo", "string", ["string"]);
  const sum = cwrap("sum", "number", ["array", "number"]);

  await t.test("convert by the names of the types", () => {
    assert.equal(ccall("add", "number", ["number", "number"], [2, 3]), 5);
    assert.equal(cwrap("add")(2, 3), 5);
    assert.equal(ccall("add", "boolean", ["boolean"], [true, 0]), true);
    assert.equal(ccall("twice", "bigint", ["bigint"], [2n ** 40n]), 2n ** 41n);
    assert.equal(ccall("high", "pointer"), 0xf0000000);
    assert.equal(cwrap("sum", "number", ["array"])([1, 2, 3], 3), 6);
    const types = [...Array(7).fill("number"), "string"];
    assert.equal(ccall("eight", "number", types, [1, 2, 3, 4, 5, 6, 7, "é"]), 30);
    assert.deepEqual(
      [null, undefined, 0, "", "ab"].map((text) => early(text)),
      [-1, -1, -1, 0, 2],
    );
  });

  await t.test("copy a view of the memory while that grows", () => {
    const view = M.HEAPU8.subarray(0, 1 << 20);
    assert.equal(sum(view, 0), 0);
    assert.equal(view.length, 0);
  });

  await t.test("carry strings and arrays of any length", () => {
    const random = seededRandom(1);
    const characters = ["a", "é", "€", "😀", "\ufeff"];
    for (let round = 0; round < 300; round++) {
      const kinds = 1 + random(characters.length);
      const tail = Array.from({ length: random(2 ** random(13)) }, () => characters[random(kinds)]);
      const text = "x".repeat(random(2 ** random(16))) + tail.join("");
      assert.equal(echo(text), text);
    }
    const long = "é😀".repeat(2e6);
    assert.ok(echo(long) === long);
    assert.equal(sum(new Uint8Array(9e6).fill(2), 9e6), 18e6);
  });

  await t.test("nest, and restore the stack when a callback throws", () => {
    const around = cwrap("around", "string", ["string", "number"]);
    assert.equal(
      around(
        "outer",
        M.addFunction(() => echo("inner"), "v"),
      ),
      "outer",
    );
    const before = M.stackSave();
    assert.throws(
      () =>
        around(
          "x",
          M.addFunction(() => assert.fail("mine"), "v"),
        ),
      /mine/,
    );
    assert.equal(M.stackSave(), before);
  });

  await t.test("name what is wrong", () => {
    const absent = cwrap("absent");
    assert.throws(absent, /add _absent to -sEXPORTED_FUNCTIONS/);
    assert.throws(() => echo(5), /expected a string or null, got 5/);
    assert.throws(() => sum("abc", 3), /expected an array, got a string/);
    assert.throws(() => cwrap("sum", "array"), /length is unknown/);
  });

  await t.test("leave the heap flat", () => {
    const [bytes, long] = [new Uint8Array(16), "x".repeat(50_000)];
    const before = M._heap_end();
    for (let i = 0; i < 1e6; i++) echo("short") + sum(bytes, 16);
    for (let i = 0; i < 2000; i++)
      assert.throws(() => ccall("sum", null, ["string", "array"], [long]));
    assert.equal(M._heap_end(), before);
  });
});
