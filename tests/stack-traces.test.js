// With -g, a crash says what happened in the terms of C, and where in the source.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CRASHES, lineOf, linesIn } from "./debugging/support.js";
import { harnessResult, openPage } from "./support/browser.js";
import { project } from "./support/project.js";

const FILES = { "é x/crashes.cpp": CRASHES };
const build = (p, flags) => p.emcc(["é x/crashes.cpp", "-g", ...flags.split(" ")]);

/** By argument: the reason, and the innermost lines. */
const CASES = {
  divide: [/division by zero/, "divide", "share", "each"],
  trap: [/unreachable/, "trap"],
  abort: [/Aborted\(\)|abort\(\) was called/, "abort"],
  assert: [/Assertion failed: zero == 1/, "assert"],
  wild: [/wild pointer/, "wild"],
  null: [/call through a null.* function pointer/, "null"],
  mismatch: [/mismatched function pointer.*-sEMULATE_FUNCTION_POINTER_CASTS/, "mismatch"],
  memory: [/bad_alloc.*\nout of memory.*-sMAXIMUM_MEMORY/, "memory"],
  throw: [/uncaught exception of type std::range_error: sold out/, "throw"],
  rethrow: [/sold out/, "throw"],
  recurse: [/call stack overflow.*call-depth limit[^]*more times/, "recurse"],
  overflow: [/stack overflow.*STACK_SIZE/],
};

/** Optimised code may merge traps, which then belong to no line. */
const KEEP_THEIR_LINES = ["divide", "abort", "assert", "wild", "null", "throw", "rethrow"];

function check(how, report, outermost) {
  const [reason, ...places] = CASES[how];
  assert.match(report, reason);
  const lines = linesIn(report);
  // The engine gives up on entering a function, before any of its lines.
  if (how == "recurse") return assert.ok(lines.includes(lineOf("recurse")), report);
  assert.deepEqual(lines.slice(0, places.length), places.map(lineOf), report);
  assert.equal(lines.at(-1), lineOf(outermost), report);
}

function checkInNode(p, ways, outermost = "main") {
  for (const how of ways) {
    const { status, stderr } = p.node(["a.js", how]);
    assert.equal(status, 1);
    check(how, stderr, outermost);
  }
}

test("every kind of crash has its reason and its lines", async (t) => {
  const p = project(t, FILES);
  build(p, "-o a.html");
  checkInNode(p, Object.keys(CASES));
  const file = p.path("é x/crashes.cpp");
  assert.deepEqual(p.node("a.js divide").stderr.split("\n").slice(1, 3), [
    `    at shop::share(int) (${file}:${lineOf("divide")})`,
    `    at int shop::each<int>(int) (${file}:${lineOf("share")})`,
  ]);

  const { page } = await openPage(p, "a.html");
  for (const how of Object.keys(CASES)) {
    await harnessResult(page);
    await page.evaluate((args) => history.replaceState({ args }, ""), how);
    await page.reload();
    check(how, (await harnessResult(page)).error, "main");
  }
});

for (const flags of ["-O2", "-Oz -gdwarf-5 -sSINGLE_FILE"]) {
  test(`the lines are right with ${flags}`, (t) => {
    const p = project(t, FILES);
    build(p, `${flags} -o a.js`);
    checkInNode(p, KEEP_THEIR_LINES);
  });
}

test("a thread's crash has that thread's stack", (t) => {
  const p = project(t, FILES);
  build(p, "-gdwarf-5 -pthread -o a.js");
  checkInNode(p, Object.keys(CASES), "thread");
});

test("the error that a call from JavaScript throws has the lines too", (t) => {
  const p = project(t, {
    ...FILES,
    "api.cpp": `#include <string_view>
      namespace shop { int crash(std::string_view how); }
      extern "C" int crash(const char* how) { return shop::crash(how); }`,
    "use.mjs": `import create from "./a.mjs";
      const { ccall } = await create({ printErr() {} });
      const stacks = ["divide", "throw", "assert"].map((how) => {
        try { ccall("crash", "number", ["string"], [how]); } catch (error) { return error.stack; }
      });
      console.log(JSON.stringify(stacks));`,
  });
  build(p, "api.cpp -sEXPORTED_FUNCTIONS=_crash -sEXPORTED_RUNTIME_METHODS=ccall --no-entry -o a.mjs");
  const [divide, thrown, failed] = JSON.parse(p.output("use.mjs"));
  assert.deepEqual(linesIn(divide), ["divide", "share", "each"].map(lineOf));
  assert.match(thrown, /^std::range_error: sold out\n {4}at shop::refuse\(\)[^]*use\.mjs/);
  assert.deepEqual(linesIn(failed), [lineOf("assert")]);
});

test("a call that does not match the definition is named, and C links no exceptions", (t) => {
  const p = project(t, {
    "a.c": "int half(int); int main(void) { return half(2); }",
    "b.c": "double half(double x) { return x / 2; }",
  });
  p.emcc("-g a.c b.c -o a.js");
  assert.match(p.node("a.js").stderr, /definition has another type[^]*half\n.*main \(.*a\.c:1\)/);
  assert.ok(!p.read("a.wasm").includes("__cxa_throw"));

  p.succeed("emstrip", "--strip-debug a.wasm");
  assert.ok(!p.read("a.wasm").includes(p.folder));
  assert.match(p.node("a.js").stderr, /^Aborted.*\n +at .*wasm-function/);
});
