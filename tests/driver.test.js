// The GCC-style command line.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { project } from "./support/project.js";

const HELLO = `#include <stdio.h>\nint main(void) { puts("hello"); }\n`;
const SUM = {
  "main.c": `#include <stdio.h>
    int one(void), two(void), four(void);
    int main(void) { printf("%d\\n", one() + two() + four()); }`,
  "one.c": "int one(void) { return 1; }",
  "two.cpp": `#include <new>\nextern "C" int two() { return *new int(2); }`,
  "four.c": "int four(void) { return 4; }",
};

const sectionNames = (bytes) =>
  ["name", ".debug_info", "producers"].filter(
    (name) => WebAssembly.Module.customSections(new WebAssembly.Module(bytes), name).length,
  );

test("the output's name decides which files are written", (t) => {
  const cases = [
    ["", ["a.out.js", "a.out.wasm"]],
    ["-o x.js", ["x.js", "x.wasm"]],
    ["-o x.o", ["x.o"]],
    ["-o tool-1.2", ["tool-1.2", "tool-1.2.wasm"]],
    ["-o /dev/null", []],
    ["-c", ["a.o"]],
    ["-S", ["a.s"]],
    ["-c -MD", ["a.d", "a.o"]],
    ["-MMD -o x.js", ["x.d", "x.js", "x.wasm"]],
    ["-fsyntax-only", []],
    ["-O2 -###", []],
  ];
  for (const [flags, expected] of cases) {
    const p = project(t, { "a.c": HELLO });
    p.emcc(`a.c ${flags}`);
    assert.deepEqual(p.list(), ["a.c", ...expected].sort(), flags);
  }
});

test("a name without a suffix is a program that runs by itself", (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -o hello");
  assert.equal(p.succeed("./hello").stdout, "hello\n");
});

test("sources, objects and archives mix on one line", (t) => {
  const p = project(t, SUM);
  p.emcc("-c one.c four.c");
  fs.mkdirSync(p.path("lib"));
  p.succeed("emar", "rc lib/libfour.a four.o");
  p.succeed("emranlib", "lib/libfour.a");
  p.emcc("-Llib -lfour main.c one.o two.cpp -lm -lpthread -lstdc++");
  assert.equal(p.output("a.out.js"), "7\n");
  assert.match(p.succeed("emnm", "lib/libfour.a").stdout, /T four/);
});

test("-r makes one object of several, and an object may be named .bc", (t) => {
  const p = project(t, SUM);
  p.emcc("-r one.c two.cpp -o both.o");
  p.emcc("-c four.c -o four.bc");
  p.emcc("main.c both.o four.bc");
  assert.equal(p.output("a.out.js"), "7\n");
});

test("assembly from -S, preprocessed or not, links", (t) => {
  const p = project(t, SUM);
  p.emcc("-S one.c four.c");
  p.write({ "four.S": `#define NAME four\n${p.read("four.s").replaceAll(/\bfour\b/g, "NAME")}` });
  assert.equal(p.emcc("main.c one.s two.cpp four.S").stderr, "");
  assert.equal(p.output("a.out.js"), "7\n");
});

test("two sources of one name do not collide", (t) => {
  const p = project(t, { ...SUM, "a/x.c": SUM["one.c"], "b/x.c": SUM["four.c"] });
  p.emcc("main.c a/x.c two.cpp b/x.c");
  assert.equal(p.output("a.out.js"), "7\n");
});

test("-E, -D, -I and -M reach the preprocessor", (t) => {
  const p = project(t, { "a.c": '#include "b.h"\nA B __EMSCRIPTEN__', "inc/b.h": "#define B 2" });
  assert.equal(p.emcc("-E -P -DA=1 -I inc a.c").stdout.trim(), "1 2 1");
  assert.equal(p.emcc("-MM -Iinc a.c").stdout, "a.o: a.c inc/b.h\n");
  p.write({ "a.c": '#include "b.h"\nint main(void) {}' });
  p.emcc("-Iinc -MMD a.c -o x.js");
  assert.equal(p.read("x.d"), "x.js: a.c inc/b.h\n");
  p.emcc("-Iinc -MMD -MT t -MF deps -c a.c");
  assert.equal(p.read("deps"), "t: a.c inc/b.h\n");
});

test("-x names the language of stdin and of odd files, and em++ takes .c as C++", (t) => {
  const cxx = `#include <cstdio>\nint main() { std::puts("c++"); }`;
  const p = project(t, { "a.txt": cxx, "a.c": cxx });
  p.emcc("-x c - -o stdin.js", { input: HELLO });
  assert.equal(p.output("stdin.js"), "hello\n");
  p.emcc("-x c++ a.txt -o odd.js");
  assert.equal(p.output("odd.js"), "c++\n");
  p.succeed("em++", "-c a.c");
});

test("a header alone is precompiled", (t) => {
  const p = project(t, { "h.h": "#define N 3", "a.c": "int main(void) { return N; }" });
  p.emcc("h.h -o h.pch");
  p.emcc("-include-pch h.pch a.c");
  assert.equal(p.node("a.out.js").status, 3);
});

test("response files, however they were saved, and EMCC_CFLAGS add arguments", (t) => {
  const p = project(t, {
    "dé jà/a b.c": "int main(void) { return A + B + C; }",
    "outer.rsp": '\ufeff"dé jà/a b.c"\r\n\r\n-DA=1\r\n@inner.rsp\r\n',
    "inner.rsp": "-D B=2 -o 'dé jà/x y.js'",
  });
  p.emcc("@outer.rsp", { env: { EMCC_CFLAGS: "-DC='2 * 2'" } });
  assert.equal(p.node(["dé jà/x y.js"]).status, 7);
});

test("-Wl, reaches the linker, less what is only for native executables", (t) => {
  const p = project(t, {
    "a.c": "int f(void); int __wrap_f(void) { return 5; } int main(void) { return f(); }",
  });
  const native = "-Wl,-rpath,/x,-z,relro,--as-needed -Wl,-soname -Wl,x -rdynamic -static -s -pie";
  assert.equal(p.emcc(`a.c -Wl,--wrap=f -Xlinker -Map=a.map ${native}`).stderr, "");
  assert.equal(p.node("a.out.js").status, 5);
  assert.match(p.read("a.map"), /__wrap_f/);
});

test("-g keeps DWARF, -g2 keeps names, and otherwise both go", (t) => {
  const p = project(t, { "a.c": HELLO });
  for (const level of ["-O0", "-O2"]) {
    const sections = (flags) => (p.emcc(`a.c ${level} ${flags}`), sectionNames(p.bytes("a.out.wasm")));
    assert.deepEqual(sections(""), []);
    assert.ok(sections("--profiling-funcs").includes("name"));
    assert.ok(!sections("-g2").includes(".debug_info"));
    assert.ok(sections("-g").includes(".debug_info"));
    assert.equal(p.output("a.out.js"), "hello\n");
  }
  p.emcc("-g -c a.c");
  p.succeed("emstrip", "--strip-debug a.o");
  assert.ok(!p.read("a.o").includes(".debug_info"));
});

test("-### shows that Binaryen runs from -O2 up", (t) => {
  const p = project(t, { "a.c": HELLO });
  for (const level of "0123sz") {
    const { stderr } = p.emcc(`a.c -O${level} -###`);
    assert.match(stderr, /-cc1 [^]*wasm-ld /);
    assert.equal(stderr.includes("wasm-opt"), !"01".includes(level), `-O${level}`);
  }
});

test("a build needs nothing on PATH, so neither Node nor Python", (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -o a.html", { env: { PATH: "" } });
  assert.equal(p.output("a.js"), "hello\n");
});

test("version queries answer as build systems expect", (t) => {
  const p = project(t);
  assert.match(p.emcc("--version").stdout, /^emcc \(.*Emscripten.*\) 6\.0\.9\nKiln \d+\.\d+\.\d+\n/);
  assert.match(p.emcc("-v").stderr, /^emcc \(.*GNU.*\) 6\.0\.9\n[^]*clang version 22/);
  assert.equal(p.emcc("-dumpversion").stdout, "6.0.9\n");
  assert.equal(p.emcc("-dumpmachine").stdout, "wasm32-unknown-emscripten\n");
  assert.match(p.emcc("--help").stdout, /elf[^]*-sSTACK_SIZE \[1MB\]/);
  assert.match(p.emcc("-Wl,--version").stdout, /LLD 22/);
});

test("sources compile side by side, and their messages keep the line's order", (t) => {
  const p = project(t, { "b.c": "#warning second\nint main(void) {}" });
  p.succeed("mkfifo", "first.h second.h");
  // a.c can only finish once c.c has begun.
  p.write({ "a.c": '#include "first.h"\n#warning first', "c.c": '#include "second.h"' });
  const feed = "(: > second.h; : > first.h) &";
  const { stderr } = p.succeed("sh", ["-c", `${feed} EMCC_CORES=2 timeout 60 emcc a.c b.c c.c`]);
  assert.match(stderr, /warning: first[^]*warning: second/);
});

test("the same inputs give the same bytes, wherever they are built", (t) => {
  for (const flags of ["-O0 -g2", "-O2"]) {
    const [first, second] = [project(t, SUM), project(t, SUM)];
    for (const p of [first, second]) p.emcc(`${Object.keys(SUM).join(" ")} ${flags} -o x.html`);
    for (const name of first.list()) assert.deepEqual(first.bytes(name), second.bytes(name), name);
  }
});

test("shared libraries link statically, each once, even in a diamond", (t) => {
  const library = (name, body) => `#include <stdio.h>
    __attribute__((constructor)) static void start(void) { printf("${name} "); }
    int base(void), helper(void);
    int ${name}(void) { ${body} }`;
  const p = project(t, {
    "base.c": library("base", "static int calls; return ++calls;"),
    "left.c": library("left", "return base() * helper();"),
    "right.c": library("right", "return base() * helper();"),
    "helper.c": "int helper(void) { return 10; }",
    "main.c": `#include <stdio.h>
      int left(void), right(void);
      int main(void) { printf("%d\\n", left() + right()); }`,
  });
  p.emcc("-c -fPIC helper.c");
  p.succeed("emar", "rcs libhelper.a helper.o");
  p.emcc("-shared -Wl,-soname,libbase.so.1 base.c -o libbase.so");
  for (const side of ["left", "right"]) p.emcc(`-shared ${side}.c -L. -lbase -lhelper -o lib${side}.so`);
  for (const extra of ["", "libbase.so libhelper.a libleft.so"]) {
    p.emcc(`main.c -L. -lleft -lright ${extra}`);
    assert.equal(p.output("a.out.js"), "base left right 30\n");
  }
  // One that is named directly may be newer than the copies inside the others.
  p.write({ "base.c": library("base", "return 7;") });
  p.emcc("-shared base.c -o libbase.so");
  p.emcc("main.c -L. -lleft -lright -lbase");
  assert.equal(p.output("a.out.js"), "base left right 140\n");
});

test("what only the newest Clang refuses is a warning, unless -Werror is given", (t) => {
  const folder = project(t, {
    "old.c": "void f(int*);\nvoid g(long* p) { f(p); }\n",
    "old.cpp":
      "#include <type_traits>\nstruct A;\ntemplate <> struct std::is_floating_point<A> {};\n",
    "wrong.c": "void f(void);\nvoid (*g)(int) = f;\n",
  });
  for (const source of ["old.c", "old.cpp"]) {
    assert.match(folder.emcc(["-c", source]).stderr, /warning: /);
    assert.match(folder.emccError(["-c", "-Werror", source]), /error: /);
  }
  assert.match(folder.emccError("-c wrong.c"), /incompatible function pointer/);
});
