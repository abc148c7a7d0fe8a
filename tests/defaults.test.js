// Where Kiln's defaults differ from Emscripten's: one group of tests for each difference.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

/** Checks the lines that a.js prints in Node, also as an ES module, in a page and in a worker. */
async function assertPrintsEverywhere(p, lines) {
  for (const type of ["commonjs", "module"]) {
    p.write({ "package.json": JSON.stringify({ type }) });
    assert.equal(p.output("a.js"), lines.join("\n") + "\n", type);
  }
  for (const where of ["page", "worker"]) {
    assert.deepEqual((await runInBrowser(p, "a.js", where)).stdout, lines, where);
  }
}

/** How a.js crashes in Node and in a page. */
async function crashes(p) {
  const { status, stdout, stderr } = p.node("a.js");
  assert.equal(status, 1);
  const page = await runInBrowser(p, "a.js");
  return [
    { stdout, message: stderr },
    { stdout: page.stdout.join("\n"), message: page.stderr.join("\n") },
  ];
}

describe("catch", () => {
  const source = `#include <csetjmp>
    #include <cstdio>
    #include <stdexcept>
    int main() {
      try { throw std::runtime_error("caught"); } catch (const std::exception& e) { puts(e.what()); }
      static std::jmp_buf place;
      if (setjmp(place)) return puts("jumped") < 0;
      std::longjmp(place, 0);
    }`;

  test("works, beside setjmp", async (t) => {
    const p = project(t, { "a.cpp": source });
    p.emcc("a.cpp -O2 -o a.js");
    await assertPrintsEverywhere(p, ["caught", "jumped"]);
  });

  test("has one ABI, whatever the flags", (t) => {
    const p = project(t, { "a.cpp": source });
    p.emcc("-c a.cpp -o plain.o");
    for (const flag of ["-fexceptions", "-fwasm-exceptions", "-sDISABLE_EXCEPTION_CATCHING=0"]) {
      p.emcc(`-c a.cpp ${flag} -o a.o`);
      assert.deepEqual(p.bytes("a.o"), p.bytes("plain.o"), flag);
    }
  });

  test("an uncaught exception prints its type and what()", async (t) => {
    const p = project(t, {
      "a.cpp": `#include <cstdio>
        #include <stdexcept>
        int main() { std::printf("before"); throw std::out_of_range("too far"); }`,
    });
    p.emcc("a.cpp -O2 -o a.js");
    for (const { stdout, message } of await crashes(p)) {
      assert.equal(stdout, "before");
      assert.match(message, /std::out_of_range.*too far/);
    }
  });
});

describe("stack", () => {
  const usesStack = (kilobytes) => `#include <stdio.h>
    static int descend(int depth) {
      volatile char frame[1000];
      frame[depth % 1000] = 1;
      return depth ? descend(depth - 1) + frame[depth % 1000] : 0;
    }
    int main(void) { printf("before"); printf(" %d\\n", descend(${kilobytes})); }`;

  test("holds about 1 MB", async (t) => {
    const p = project(t, { "a.c": usesStack(950) });
    p.emcc("a.c -O2 -o a.js");
    await assertPrintsEverywhere(p, ["before 950"]);
  });

  for (const level of ["-O0", "-O2"]) {
    test(`an overflow at ${level} names the flag to raise`, async (t) => {
      const p = project(t, { "a.c": usesStack(1500) });
      p.emcc(`a.c ${level} -o a.js`);
      for (const { stdout, message } of await crashes(p)) {
        assert.equal(stdout, "before");
        assert.match(message, /stack overflow.*-sSTACK_SIZE/);
      }
      p.emcc(`a.c ${level} -sSTACK_SIZE=2MB -o a.js`);
      assert.equal(p.output("a.js"), "before 1500\n");
    });
  }

  test("the engine's own limit does not", async (t) => {
    const p = project(t, {
      "a.c": `static volatile int depth;
        static void descend(void) { if (++depth) descend(); depth--; }
        int main(void) { descend(); }`,
    });
    p.emcc("a.c -O2 -o a.js");
    for (const { message } of await crashes(p)) {
      assert.match(message, /(Range|Internal)Error.*call-depth limit/);
      assert.doesNotMatch(message, /STACK_SIZE/);
    }
  });

  test("shrinks to fit an explicit memory size", (t) => {
    const p = project(t, { "a.c": usesStack(60) });
    p.emcc("a.c -sINITIAL_MEMORY=256KB -sALLOW_MEMORY_GROWTH=0 -o a.js");
    assert.equal(p.output("a.js"), "before 60\n");
  });

  test("is first in memory, and GLOBAL_BASE counts from its top", (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        extern char __global_base;
        int main(void) { char local; printf("%d %zu\\n", (size_t)&local < 65536, (size_t)&__global_base); }`,
    });
    p.emcc("a.c -O2 -sSTACK_SIZE=64KB -sGLOBAL_BASE=4096 -o a.js");
    assert.equal(p.output("a.js"), `1 ${65536 + 4096}\n`);
  });
});

describe("heap", () => {
  test("grows, and malloc returns NULL at the limit", async (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
          int blocks = 0;
          for (void* volatile block; (block = malloc(30 << 20));) blocks++;
          printf("%d\\n", blocks);
        }`,
    });
    p.emcc("a.c -O2 -sMAXIMUM_MEMORY=128MB -o a.js");
    await assertPrintsEverywhere(p, ["4"]);
    p.emcc("a.c -O2 -o a.js");
    assert.equal(p.output("a.js"), "68\n");
  });
});

describe("stdio", () => {
  test("is byte-exact, to the last partial line", (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        int main(void) { for (int i = 0; i < 256; i++) putchar(i); }`,
    });
    p.emcc("a.c -O2 -o a.js");
    assert.deepEqual([...p.node("a.js").stdoutBytes], [...Array(256).keys()]);
  });

  test("is flushed before an abort", async (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        #include <stdlib.h>
        int main(void) { printf("last words"); abort(); }`,
    });
    p.emcc("a.c -O2 -o a.js");
    for (const { stdout } of await crashes(p)) assert.equal(stdout, "last words");
  });

  test("isatty tells the truth", async (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        #include <unistd.h>
        int main(void) { printf("%d%d%d\\n", isatty(0), isatty(1), isatty(2)); }`,
    });
    p.emcc("a.c -o a.js");
    await assertPrintsEverywhere(p, ["000"]);
    assert.equal(p.succeed("script", ["-qec", "node a.js", "/dev/null"]).stdout.trim(), "111");
  });
});

describe("end of main", () => {
  const source = `#include <cstdio>
    #include <cstdlib>
    struct Global { ~Global() { std::puts("destructor"); } } global;
    extern "C" int answer() { return 42; }
    extern "C" void quit() { std::exit(5); }
    int main() { std::atexit([] { std::puts("atexit"); }); std::puts("main"); }`;
  const callAfterMain = (...calls) => `const program = require("./a.js");
    program.postRun = () => {
      for (const name of ${JSON.stringify(calls)}) {
        try { console.log(program[name]()); } catch (error) { console.log(error.message); }
      }
    };`;

  test("runs atexit and destructors if nothing can call in again", async (t) => {
    const p = project(t, { "a.cpp": source });
    p.emcc("a.cpp -O2 -o a.js");
    await assertPrintsEverywhere(p, ["main", "atexit", "destructor"]);
    p.emcc("a.cpp -O2 -sEXIT_RUNTIME=0 -o a.js");
    assert.equal(p.output("a.js"), "main\n");
  });

  test("exports keep the program alive until exit()", (t) => {
    const p = project(t, { "a.cpp": source, "host.js": callAfterMain("_answer", "_quit", "_answer") });
    p.emcc("a.cpp -O2 -sEXPORTED_FUNCTIONS=_main,_answer,_quit -o a.js");
    const { stdout, status } = p.node("host.js");
    assert.deepEqual(stdout.trim().split("\n"), [
      "main",
      "42",
      "atexit",
      "destructor",
      "Program terminated with exit(5)",
      "_answer was called after the program exited with status 5",
    ]);
    assert.equal(status, 5);
  });

  test("EXIT_RUNTIME=1 always ends it", (t) => {
    const p = project(t, { "a.cpp": source, "host.js": callAfterMain("_answer") });
    p.emcc("a.cpp -sEXPORTED_FUNCTIONS=_main,_answer -sEXIT_RUNTIME=1 -o a.js");
    assert.match(p.output("host.js"), /^main\natexit\ndestructor\n_answer was called after/);
  });
});

describe("SIMD", () => {
  test("is on", async (t) => {
    const p = project(t, {
      "a.c": `#include <stdio.h>
        #include <wasm_simd128.h>
        int main(int argc, char** argv) {
          v128_t lanes = wasm_i32x4_add(wasm_i32x4_splat(argc), wasm_i32x4_make(1, 2, 3, 4));
          printf("%d\\n", wasm_i32x4_extract_lane(lanes, 3));
        }`,
    });
    p.emcc("a.c -o a.js");
    await assertPrintsEverywhere(p, ["5"]);
  });

  test("is off on compile lines that ask for an older target", (t) => {
    const p = project(t, { "a.c": "" });
    const hasSimd = (flag) => p.emcc(`-E -dM a.c ${flag}`).stdout.includes("__wasm_simd128__");
    assert.ok(hasSimd(""));
    for (const flag of ["-mno-simd128", "-sWASM=0", "-sWASM=2", "-sMIN_SAFARI_VERSION=150200"]) {
      assert.ok(!hasSimd(flag), flag);
    }
  });
});

test("legacy C++ is present, and emcc links C++", async (t) => {
  const p = project(t, {
    "a.cpp": `#include <algorithm>
      #include <cstdio>
      #include <functional>
      #include <memory>
      int main() {
        int cards[] = {1, 2, 3};
        std::random_shuffle(cards, cards + 3);
        std::auto_ptr<int> sum(new int(cards[0] + cards[1] + cards[2]));
        std::printf("%d\\n", std::bind1st(std::minus<int>(), 10)(*sum));
      }`,
  });
  p.emcc("-c a.cpp -std=c++20 -o a.o");
  p.emcc("a.o -o a.js");
  await assertPrintsEverywhere(p, ["4"]);
});

test("old flags are accepted, with one warning at the link", (t) => {
  const p = project(t, { "a.c": "int main(void) { return 7; }" });
  const flags = "--memory-init-file 0 --llvm-lto 1 -s PRECISE_F32=1 -sDEMANGLE_SUPPORT --closure 1";
  assert.equal(p.emcc(`-c a.c ${flags}`).stderr, "");
  assert.equal(p.emcc(`a.o ${flags} -o a.js`).stderr.match(/warning:/g).length, 1);
  assert.equal(p.node("a.js").status, 7);
});

test("host files are hidden", async (t) => {
  const p = project(t, { "data.txt": "host" });
  p.write({
    "a.c": `#include <stdio.h>
      int main(void) { printf("%d%d\\n", !fopen("data.txt", "r"), !fopen("${p.path("data.txt")}", "r")); }`,
  });
  p.emcc("a.c -o a.js");
  await assertPrintsEverywhere(p, ["11"]);
});

test("a temporary that a static reference keeps alive is destroyed at exit", (t) => {
  const p = project(t, {
    "a.cpp": `#include <stdio.h>
      struct Loud { const char* name; ~Loud() { puts(name); } };
      const Loud& global = Loud{"global"};
      int main() {
        static const Loud& local = Loud{"local"};
        thread_local const Loud& own = Loud{"thread"};
      }`,
  });
  for (const level of ["-O0", "-O2"]) {
    p.emcc(`a.cpp ${level} -o a.js`);
    assert.equal(p.output("a.js"), "thread\nlocal\nglobal\n");
  }
});
