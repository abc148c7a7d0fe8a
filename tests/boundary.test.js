// Exceptions, crashes and exits that cross between JavaScript and the wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { instantiate } from "./support/modules.js";
import { project } from "./support/project.js";

const SOURCE = `#include <emscripten.h>
  #include <setjmp.h>
  #include <stdlib.h>
  #include <unistd.h>
  #include <exception>
  #include <stdexcept>
  namespace app { struct Plain { ~Plain() { ++destroyed; } static inline int destroyed; }; }
  EM_JS(void, call_back, (), { Module.callback(); })
  static jmp_buf target;
  #define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE
  // The array gives it a frame.
  EXPORT void fail(int how) {
    volatile char frame[1000];
    frame[how] = 0;
    if (how == 0) throw std::out_of_range("index é");
    if (how == 1) throw app::Plain();
    if (how == 2) throw "text";
    if (how == 3) call_back();
    if (how == 4) __builtin_trap();
    if (how == 5) longjmp(target, 1);
    if (how == 6) abort();
    if (how == 7) exit(0);
    if (how == 8) emscripten_exit_with_live_runtime();
  }
  EXPORT int recurse(int depth) { volatile char frame[100000]; frame[depth] = 1;
    return recurse(depth + 1) + frame[depth]; }
  EXPORT int jump() { if (setjmp(target)) return 1; call_back(); return 0; }
  EXPORT int keep_local() { volatile int local = 42; call_back(); return local; }
  EXPORT int destroyed() { return app::Plain::destroyed + 1000 * std::uncaught_exceptions(); }
  EXPORT void* heap_end() { return sbrk(0); }`;

for (const level of ["-O0", "-O2"]) {
  test(`the boundary at ${level}`, async (t) => {
    const p = project(t, { "a.cpp": SOURCE, "index.html": "" });
    p.emcc(`a.cpp ${level} -sEXPORTED_RUNTIME_METHODS=stackSave,ExitStatus,abort
      -sEXPORT_EXCEPTION_HANDLING_HELPERS -o a.mjs`);
    const m = await instantiate(p, "a.mjs");
    const top = m.stackSave();
    const caught = (action) => {
      const before = m.stackSave();
      try {
        action();
      } catch (error) {
        assert.equal(m.stackSave(), before);
        return error;
      }
      assert.fail("nothing was thrown");
    };

    await t.test("a C++ exception is an Error with its type and what(), and is freed", () => {
      const errors = [0, 1, 2].map((how) => caught(() => m._fail(how)));
      assert.ok(errors.every((error) => error instanceof Error));
      assert.deepEqual(errors.map(String), [
        "std::out_of_range: index é",
        "app::Plain",
        "char const*: text",
      ]);
      assert.deepEqual(m.getExceptionMessage(errors[0]), ["std::out_of_range", "index é"]);
      assert.equal(m._destroyed(), 1);
      const end = m._heap_end();
      for (let i = 0; i < 3000; i++) caught(() => m._fail(0));
      assert.equal(m._heap_end(), end);
    });

    await t.test("JavaScript's own passes through", () => {
      const mine = { not: "an Error" };
      m.callback = () => {
        throw mine;
      };
      assert.equal(
        caught(() => m._fail(3)),
        mine,
      );
    });

    await t.test("a failure in a nested call leaves the outer frames alone", () => {
      m.callback = () => [0, 4, 0].forEach((how) => caught(() => m._fail(how)));
      assert.equal(m._keep_local(), 42);
      m.callback = () => m._fail(5);
      assert.deepEqual([m._jump(), m.stackSave()], [1, top]);
    });

    await t.test("crashes are explained", () => {
      assert.match(caught(() => m._recurse(0)).message, /stack overflow; raise -sSTACK_SIZE/);
      assert.equal(caught(() => m._fail(6)).message, "Aborted()");
      m.callback = () => m.abort("why");
      assert.equal(caught(() => m._fail(3)).message, "Aborted(why)");
    });

    await t.test("leaving for the event loop keeps the frame, and exit ends it all", async () => {
      const other = await instantiate(p, "a.mjs");
      assert.throws(
        () => other._fail(8),
        (error) => error == "unwind",
      );
      assert.ok(other.stackSave() < top - 1000);
      assert.throws(
        () => other._fail(7),
        (error) => error instanceof other.ExitStatus && error.status === 0,
      );
      assert.throws(
        () => other._fail(0),
        /_fail was called after the program exited with status 0/,
      );
    });

    if (level == "-O0") return;
    await t.test("in a browser", async () => {
      const { page } = await openPage(p, "index.html");
      const result = await page.evaluate(async () => {
        const m = await (await import("./a.mjs")).default();
        try {
          m._fail(0);
        } catch (error) {
          return [error instanceof Error, `${error}`, m.stackSave()];
        }
      });
      assert.deepEqual(result, [true, "std::out_of_range: index é", top]);
    });
  });
}
