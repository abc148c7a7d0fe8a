// Checks at run time: -fsanitize=undefined, SAFE_HEAP and STACK_OVERFLOW_CHECK.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

const UNDEFINED = fs.readFileSync(path.join(import.meta.dirname, "debugging/undefined.c"), "utf8");

/** Checks that there is a report for just the lines with a comment, in the comment's words. */
function checkReports(source, stderr) {
  const reports = [...stderr.matchAll(/^a\.c\w*:(\d+):\d+: runtime error: (.*)/gm)];
  const expected = source
    .split("\n")
    .map((line, index) => [index + 1, /;\s+\/\/ (.*)/.exec(line)?.[1]])
    .filter(([, words]) => words);
  assert.deepEqual(
    reports.map(([, line]) => +line).sort((a, b) => a - b),
    expected.map(([line]) => line),
    stderr,
  );
  for (const [line, words] of expected) {
    const [, , message] = reports.find((report) => report[1] == line);
    assert.ok(message.includes(words), `${message}\nlacks: ${words}`);
  }
}

test("-fsanitize=undefined", async (t) => {
  const p = project(t, { "a.c": UNDEFINED });
  const run = (flags, env) => (p.emcc(`a.c -std=c23 ${flags} -o a.js`), p.node("a.js", { env }));

  await t.test("reports each place once, and goes on", async () => {
    const { stdout, stderr } = run("-fsanitize=undefined,integer");
    checkReports(UNDEFINED, stderr);
    assert.equal(stdout, "survived\n");
    checkReports(UNDEFINED, (await runInBrowser(p, "a.js")).stderr.join("\n"));
  });

  await t.test("stops at the first with -fno-sanitize-recover, or when its options say so", () => {
    const stopped = /^a.c:\d+:\d+: .*overflow.*\nAborted\(undefined behavior\)\n +at arithmetic \(/;
    const { status, stderr } = run("-g -fsanitize=undefined -fno-sanitize-recover=all");
    assert.equal(status, 1);
    assert.match(stderr, stopped);
    assert.match(run("-g -fsanitize=undefined", { UBSAN_OPTIONS: "halt_on_error=1" }).stderr, stopped);
    const traced = p.node("a.js", { env: { UBSAN_OPTIONS: "print_stacktrace=1" } }).stderr;
    assert.match(traced, /^.*overflow.*\n +at arithmetic \(.*a.c:\d+\)\n +at main .*\na.c:/);
  });

  await t.test("has single checks, a trapping form and a minimal runtime", () => {
    assert.match(run("-O2 -fsanitize=shift-exponent").stderr, /^(a.c.*shift exponent.*\n){2}(?!a.c)/);
    assert.match(run("-g -fsanitize=undefined -fsanitize-trap=all").stderr, /^Aborted\(.*unreach/);
    const { stdout, stderr } = run("-fsanitize=undefined -fsanitize-minimal-runtime");
    assert.match(stderr, /^ubsan: add-overflow\nubsan: sub-overflow\n[^]*ubsan: type-mismatch\n/);
    assert.equal(stdout, "survived\n");
    assert.match(run("-fsanitize=undefined -sSTANDALONE_WASM").stderr, /^a.c:.*overflow/);
  });

  await t.test("is the only sanitizer", () => {
    for (const name of ["address", "leak", "thread", "memory", "cfi", "all"]) {
      const message = p.emccError(`-c a.c -fsanitize=undefined,${name}`);
      assert.match(message, /is not supported/);
      assert.ok(message.includes(`-fsanitize=${name}`), message);
    }
  });
});

test("the sanitizer checks C++, and finds nothing in its library", (t) => {
  const source = `#include <iostream>
    #include <map>
    #include <sstream>
    struct Top { virtual ~Top() = default; int top = 1; };
    struct Left : virtual Top { int left = 2; };
    struct Right : virtual Top { int right = 3; };
    struct Both : Left, Right { int both = 4; };
    enum Colour { kRed, kGreen };
    int missing(int x) { if (x) return 1; x++; // without returning a value
    }
    int main() {
      std::map<int, std::string> names{{1, "one"}};
      std::stringstream text(names[1]);
      std::cout << text.rdbuf() << std::endl;
      Right* volatile right = new Both;
      volatile int sum = right->top + static_cast<Both*>(right)->both;
      Left* volatile left = new Left;
      Both* volatile wrong = static_cast<Both*>(left); // object of type 'Both'; its type is Left
      long zeros[8] = {};
      sum = reinterpret_cast<Top*>(zeros)->top; // its vptr is invalid
      zeros[0] = 7;
      sum = *reinterpret_cast<Colour*>(zeros); // 7, which is not a valid value for type 'Colour'
      return missing(0);
    }`;
  const p = project(t, { "a.cpp": source });
  p.emcc("a.cpp -w -fsanitize=undefined,vptr -o a.js");
  const { status, stdout, stderr } = p.node("a.js");
  assert.deepEqual([status, stdout], [1, "one\n"]);
  checkReports(source, stderr);
  assert.doesNotMatch(stderr, /^(?!a\.cpp).*runtime error/m);
});

const ACCESSES = `#include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <unistd.h>
  int main(int count, char** words) {
    char* copy = strdup(words[1]);
    printf("%s %zu %.1f\\n", copy, strlen(words[1]), 1.5);
    char* volatile place = *copy == 'n' ? NULL : *copy == 'b' ? (char*)sbrk(0) + 4096 : copy;
    if (*copy == 'o') place = __builtin_alloca(count << 20);
    ((int*)(place + (*copy == 'm')))[1] = 1;
    puts("stored");
  }`;

for (const flags of ["-g", "-O2", "-g -pthread -sPROXY_TO_PTHREAD", "-O2 -pthread"]) {
  test(`SAFE_HEAP stops bad accesses with ${flags}`, (t) => {
    const p = project(t, { "a.c": ACCESSES });
    p.emcc(`a.c ${flags} -sSAFE_HEAP -o a.js`);
    assert.equal(p.output("a.js fine-enough"), "fine-enough 11 1.5\nstored\n");
    for (const [how, reason] of [
      ["null", /^Aborted\(segmentation fault/],
      ["beyond", /^Aborted\(segmentation fault/],
      ["misaligned", /^Aborted\(alignment fault/],
      ["overflow", /^Aborted\(stack overflow/],
    ]) {
      const { status, stdout, stderr } = p.node(["a.js", how]);
      assert.deepEqual([status, stdout], [1, `${how} ${how.length} 1.5\n`]);
      assert.match(stderr, reason);
      if (flags == "-g") assert.match(stderr, /\)\n +at main \(.*a\.c:10\)/);
    }
  });
}

test("SAFE_HEAP=2 allows misaligned ones", (t) => {
  const p = project(t, { "a.c": ACCESSES });
  p.emcc("a.c -sSAFE_HEAP=2 -o a.js");
  assert.match(p.output("a.js misaligned"), /stored/);
  assert.match(p.node("a.js null").stderr, /segmentation fault/);
  assert.match(p.emccError("a.c -sSAFE_HEAP -gdwarf-5"), /cannot rewrite DWARF 5[^]*-gdwarf-4/);
  assert.match(p.emccError("a.c -sSAFE_HEAP -o a.wasm"), /-sSAFE_HEAP needs libc and the glue/);
});

test("STACK_OVERFLOW_CHECK stops a frame that does not fit, before it is touched", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      char* volatile kept;
      __attribute__((noinline)) void hold(int size) { char frame[size]; kept = frame; kept = 0; }
      __attribute__((noinline)) void use(int size) { char frame[size]; kept = frame; hold(16); }
      int main(int one, char** _) { use(30000); puts("fits"); kept = __builtin_alloca(one * 70000); }`,
  });
  for (const flags of ["-g", "-g -pthread", "-O2"]) {
    p.emcc(`a.c -sSTACK_SIZE=64KB -sSTACK_OVERFLOW_CHECK=2 ${flags} -o a.js`);
    const { stdout, stderr } = p.node("a.js");
    assert.equal(stdout, "fits\n");
    assert.match(stderr, /^Aborted\(stack overflow; raise -sSTACK_SIZE from 65536\)/);
    if (flags.startsWith("-g")) assert.match(stderr, /\)\n +at main \(.*a\.c:5\)/);
  }
  p.emcc("a.c -sSTACK_SIZE=64KB -O2 -o a.js");
  assert.equal(p.node("a.js").status, 0);
});
