// --js-library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInBrowser } from "./support/browser.js";
import { instantiate } from "./support/modules.js";
import { project } from "./support/project.js";

const LIBRARY = `\ufeff// Made at link time, in the ways that real libraries are.
  {{{ const TIMES = 3; globalThis.label = (text) => JSON.stringify("<" + text + ">"); null; }}}
  const Counter = {
    $Counter__deps: ["$limit"],
    $Counter__postset: "Counter.count = limit;",
    $Counter: {
      count: 0, names: ["a", null], pattern: /b+/g, seen: new Map([[1, new Set([2n])]]),
      get next() { return ++this.count; },
      *each() { yield* this.names; },
      Inner: class { #secret = 4; tell() { return this.#secret; } },
    },
    count_up() { return _count_alias && Counter.next; },
    count_up__deps: ["count_alias"],
    count_alias: "count_up",
    $Early: { get: () => Later }, $Later: "=Early.get", $limit__deps: ["$Early"],
    $limit: "=10 * 10",
  };
  autoAddDeps(Counter, "$limit");
  mergeInto(LibraryManager.library, Counter);

  const made = {
    $describe: () => [...Counter.each(), Counter.pattern, ...Counter.seen.get(1),
      new Counter.Inner().tell()].join(),
    show__sig: "vpj",
    show__i53abi: true,
    show__proxy: "sync",
    show: function (text, big) { out([UTF8ToString(text), typeof big, describe(),
      {{{ label("x") }}}].join(" ")); },
    swap__deps: ["malloc"],
    swap(pair, callback) {
      const first = {{{ makeGetValue("pair", 0, "i32") }}};
      {{{ makeSetValue("pair", 0, makeGetValue("pair", 4, "i32"), "i32") }}};
      {{{ makeSetValue("pair", POINTER_SIZE, "first * " + TIMES, "i32") }}};
      return {{{ makeDynCall("ii", "callback") }}}(_malloc(1) ? {{{ cDefs.ENOENT }}} : 0);
    },
    replaced() { return 0; },
    replaced__postset: () => "_replaced = () => 9;",
    never_called__deps: ["$Browser", "absent_function"],
    never_called() { out("never shipped"); },
  #if ASSERTIONS && !PTHREADS
    level: () => 0,
  #elif ENVIRONMENT_MAY_BE_NODE
    #if MODULARIZE
    #error unreachable
    #endif
    level: () => 2,
  #else
    level: () => -1,
  #endif
  #include "more/part.js"
  };
  for (const name of ["one", "two"]) made["make_" + name] = \`() => \${name.charCodeAt(0)}\`;
  addToLibrary(made);`.replaceAll("\n", "\r\n");

const PROGRAM = `#include <stdio.h>
  int count_up(void), count_alias(void), replaced(void), level(void), make_two(void), part(void);
  void show(const char*, long long);
  int swap(int*, int (*)(int));
  static int negate(int x) { return -x; }
  int main(void) {
    int pair[] = {1, 2}, first = count_up(), result = swap(pair, negate);
    show("é", 1);
    printf("%d %d %d %d %d ", first, count_alias(), result, pair[0], pair[1]);
    printf("%d %d %d %d\\n", replaced(), make_two(), part(), level());
  }`;

for (const level of [0, 2]) {
  test(`a library defines C functions at -O${level}`, async (t) => {
    const p = project(t, {
      "a.c": PROGRAM,
      "é lib/lib.js": LIBRARY,
      "é lib/more/part.js": "part: () => {{{ STACK_SIZE }}},",
    });
    p.emcc(["a.c", `-O${level}`, "-sSTACK_SIZE=128kb", "--js-library=é lib/lib.js", "-o", "a.js"]);
    const lines = ["é number a,,/b+/g,2,4 <x>", `101 102 -44 2 3 9 116 131072 ${level}`];
    assert.equal(p.output("a.js"), lines.join("\n") + "\n");
    assert.doesNotMatch(p.read("a.js"), /never shipped/);
    if (level) assert.deepEqual((await runInBrowser(p, "a.js")).stdout, lines);
  });
}

test("symbols can be exported, requested and overridden, and pointers are unsigned", async (t) => {
  const p = project(t, {
    "a.c": `#include <emscripten.h>
      EM_JS_DEPS(mine, "$fromSource, $UTF8ToString");
      double address(void*);
      EMSCRIPTEN_KEEPALIVE double high(void) { return address((void*)-16); }`,
    "one.js": `const mine = { greet: () => "first", address: (p) => p, address__sig: "dp" };
      addToLibrary(mine);`,
    "two.js": `const mine = { greet: () => "second", $state: { list: [] } };
      for (const name of ["fromSource", "fromFlag"]) {
        Object.assign(mine, { ["$" + name]: 1,
          [\`$\${name}__postset\`]: \`state.list.push("\${name}")\` });
      }
      addToLibrary(mine);`,
  });
  p.emcc(`a.c --no-entry --js-library one.js --js-library two.js -sEXPORTED_FUNCTIONS=_greet
    -sEXPORTED_RUNTIME_METHODS=state -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$fromFlag
    -sMAXIMUM_MEMORY=4GB -o a.mjs`);
  const [module, other] = [await instantiate(p, "a.mjs"), await instantiate(p, "a.mjs")];
  assert.deepEqual([module._greet(), module._high()], ["second", 2 ** 32 - 16]);
  assert.deepEqual(module.state.list.sort(), ["fromFlag", "fromSource"]);
  assert.notEqual(module.state, other.state);
});

test("a fault in a library is named with its place", (t) => {
  const p = project(t, { "a.c": "void f(void); int main(void) { f(); }" });
  p.emcc("-c a.c");
  for (const [library, message] of [
    ["\naddToLibrary({ f( });", /lib\.js:2: Unexpected token/],
    ["\n\nmissing();", /lib\.js:3: missing is not defined/],
    ["\n{{{ UNKNOWN }}}", /lib\.js:2: UNKNOWN is not defined/],
    ["#if 1\n", /lib\.js:1: #if without #endif/],
    ["\n#else\n", /lib\.js:2: #else without #if/],
    ["#if WASM\n#error no wasm please\n#endif", /lib\.js:2: #error no wasm please/],
    ['#include "lib.js"', /lib\.js includes itself/],
    [
      "addToLibrary({ f() {}, f__deps: ['$Browser'] });",
      /symbol: \$Browser\n.*wanted by f in lib\.js/,
    ],
    ["addToLibrary({ f() {}, f__deps: ['absent'] });", /undefined symbol: absent/],
    ["addToLibrary({ f: Math.max });", /f in lib\.js: max has no source text/],
  ]) {
    assert.match(p.write({ "lib.js": library }).emccError("a.o --js-library lib.js"), message);
  }
  assert.match(p.emccError("a.o --js-library absent.js"), /absent\.js: .*no such file/);
  assert.ok(!p.exists("a.out.js"));
});
