// The header cache must never show: each case compiles with and without it, and compares.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BIN, project } from "./support/project.js";

const TEXT_ONLY = { env: { KILN_HEADER_CACHE: "0" } };

function observe(folder, flags, options) {
  for (const name of ["a.o", "a.d"]) fs.rmSync(folder.path(name), { force: true });
  const { status, stderr } = folder.run("emcc", `-c -MD a.cpp ${flags}`, options);
  if (status) return { status, stderr };
  const symbols = folder.succeed("emnm", "--format=just-symbols a.o").stdout;
  return { status, stderr, symbols, dependencies: folder.read("a.d") };
}

const verdict = (folder, flags, program = "emcc") =>
  folder.run(program, `-v -c a.cpp ${flags}`).stderr.match(/the header cache was (.*)/)[1];

const USES_CACHE = /^used$/;
const VECTOR = "#include <vector>\nint f() { return std::vector<int>(3).size(); }\n";

// Each is [name, source, what -v says, flags, other files].
const CASES = [
  ["plain includes", `#include <iostream>\n#include <map>\n${VECTOR}`, USES_CACHE],
  ["common flags", VECTOR, USES_CACHE, "-O2 -g -DNDEBUG -D_GNU_SOURCE -std=c++17 -Wall -fvisibility=default"],
  ["C headers, in any order", `#include <sys/stat.h>\n#include <ctime>\n#include <sys/time.h>
    #include <math.h>\n#include <stdio.h>\n#include <limits.h>
    long long f(timespec t, timeval v) { return t.tv_sec + v.tv_sec + LONG_LONG_MAX + M_PI; }`,
    USES_CACHE, "-std=c++17"],
  ["C headers in extern \"C\"", `extern "C" {\n#include <stdio.h>\n#include <stdint.h>
    #include <stddef.h>\n#include <string.h>\n#include <stdlib.h>\n}\nint f() { return puts(""); }`, USES_CACHE],
  ["assert, switched off and on", `#define NDEBUG\n#include <cassert>\nvoid f() { assert(missing); }
    #undef NDEBUG\n#include <cassert>\nvoid g(int x) { assert(x); }`, USES_CACHE],
  ["a warning in the user's code", `${VECTOR}void g() { int unused; }`, USES_CACHE, "-Wall"],
  ["an operator of a global class", `struct A {};\nbool operator<(A, A);\n${VECTOR}`, USES_CACHE],
  ["using namespace std", `#include <string>\nusing namespace std;\n${VECTOR}`, USES_CACHE],
  ["a specialisation in std", `#include <functional>\nstruct A;
    namespace std { template <> struct hash<A> {}; }\n${VECTOR}`, USES_CACHE],
  ["a macro of a header that is not included", `#include <cstddef>
    #if defined(EOF) || defined(_LIBCPP_VECTOR)\n#error\n#endif`, USES_CACHE],
  ["a library macro in the source", `#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES\n${VECTOR}`, /macro _LIBCPP_REMOVE/],
  ["a library macro on the command line", VECTOR, /command line/, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  ["a redefined keyword", "#define private public\n#include <vector>\nauto p = &std::vector<int>::__end_;", /macro private/],
  ["a name of a header that is not included", "#include <cstddef>\nstd::vector<int> v;", /message/],
  ["the user's own function of a library name", "#include <cstddef>\nint atoi(const char*) { return 1; }", /atoi/],
  ["the same, declared in a block", "#include <cstddef>\nint f() { extern int rand(); return rand(); }", /rand/],
  ["a name that a later header declares", "static int time;\n#include <ctime>", /time/],
  ["an operator that a later header finds", `namespace n { struct A {}; }\nint operator%(n::A, n::A);
    #include <functional>\nint f() { return std::modulus<>{}(n::A{}, n::A{}); }`, /operator%/],
  ["a namespace that a later header finds", "namespace n { struct FILE; }\nusing namespace n;\n#include <cstdio>", /before/],
  ["#pragma pack", "#pragma pack(1)\n#include <utility>\nstatic_assert(sizeof(std::pair<char, int>) == 5);", /pack/],
  ["_Pragma", `_Pragma("GCC poison allocator")\n${VECTOR}`, /poison|message/],
  ["C++ in extern \"C\"", `extern "C" {\n#include <utility>\n}`, /extern/],
  ["a test for modules", "#define HAS(x) __has_feature(x)\n#if HAS(modules)\nint on;\n#endif", /modules/],
  ["a warning that points into a header", "#include <memory>\nstd::auto_ptr<int> p;", /deprecated/],
  ["a warning in a header's macro", "#include <cstdio>\n#include <climits>\nchar c = INT_MAX;", /message/],
  ["a warning from inside a template", `#include <memory>\nstruct A { virtual void f() = 0; };
    void g(A* a) { std::unique_ptr<A> p(a); }`, /abstract/],
  ["a folder that hides a header", VECTOR, /its own <string.h>/, "-Imine", { "mine/string.h": "#include_next <string.h>\nint mine;\n" }],
  ["a folder named like a header", VECTOR, USES_CACHE, "-Imine", { "mine/vector/a.h": "" }],
  ["other language options", VECTOR, /language options/, "-funsigned-char"],
];

for (const [name, source, expected, flags = "", files = {}] of CASES) {
  test(`the same with the header cache: ${name}`, (t) => {
    const folder = project(t, { "a.cpp": source + "\n", ...files });
    assert.deepEqual(observe(folder, flags), observe(folder, flags, TEXT_ONLY));
    assert.match(verdict(folder, flags), expected);
  });
}

test("every cached dialect is used, and runs", (t) => {
  const folder = project(t, {
    "a.cpp": '#include <iostream>\n#include <string>\nint main() { std::cout << std::string(2, \'x\'); }',
  });
  for (const flags of ["-std=c++11", "-std=gnu++14", "-std=c++20", "-std=c++23", "-fno-exceptions -fno-rtti"]) {
    assert.match(verdict(folder, flags), USES_CACHE, flags);
    folder.emcc("a.o -o a.js");
    assert.equal(folder.output("a.js"), "xx");
  }
});

test("the cache moves with Kiln, and notices an edited header", (t) => {
  const folder = project(t, { "a.cpp": VECTOR });
  const root = folder.succeed(path.join(BIN, "em-config"), "EMSCRIPTEN_ROOT").stdout.trim();
  fs.mkdirSync(folder.path("moved é"));
  const parts = ["kiln", "emcc", "clang", "cache"].map((name) => path.join(root, name));
  folder.succeed("cp", ["-a", ...parts, "moved é"]);
  const emcc = folder.path("moved é/emcc");
  assert.match(verdict(folder, "-g", emcc), USES_CACHE);
  assert.ok(!folder.bytes("a.o").includes(root));
  fs.appendFileSync(folder.path("moved é/cache/sysroot/include/c++/v1/__config"), "\n");
  assert.match(verdict(folder, "", emcc), /__config has been changed/);
});
