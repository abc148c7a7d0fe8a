// The .js output: where it runs, what it reads from Module, and how it reports failures.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { openPage, runInBrowser } from "./support/browser.js";
import { project } from "./support/project.js";
import { serve } from "./support/server.js";

const HELLO = `#include <stdio.h>
  int main(void) { puts("hello"); }`;

const ECHO_ARGUMENTS = `#include <stdio.h>
  int main(int argc, char** argv) {
    for (int i = 0; i < argc; i++) printf("[%s]", argv[i]);
    printf("%s\\n", argv[argc] ? "unterminated" : "");
  }`;

const CAT = `#include <stdio.h>
  int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }`;

/** Runs a.js in Node under a `Module` given as source text. */
const runWith = (p, module) =>
  p.write({ "host.cjs": `globalThis.Module = ${module}; require("./a.js");` }).node("host.cjs");

for (const level of ["-O0", "-O2"]) {
  test(`runs in Node, a page and a worker at ${level}`, async (t) => {
    const p = project(t, { "a.c": HELLO });
    p.emcc(`a.c ${level} -o a.js`);
    assert.equal(p.output("a.js"), "hello\n");
    for (const where of ["page", "worker"]) {
      assert.deepEqual(await runInBrowser(p, "a.js", where), { stdout: ["hello"], stderr: [], status: 0 });
    }
    assert.doesNotMatch(p.read("a.js"), /\b(import|export)[ .({]|\beval\b|node:/);
  });
}

test("finds its wasm from any folder and under any name", async (t) => {
  const name = `a b#?%41"'é.js`;
  for (const type of ["commonjs", "module"]) {
    const p = project(t, { "a.c": HELLO, "odd (#?%) dir/package.json": JSON.stringify({ type }) });
    p.emcc(["a.c", "-O2", "-o", `odd (#?%) dir/${name}`]);
    assert.equal(p.output([`odd (#?%) dir/${name}`]), "hello\n");
  }
  const p = project(t, { "a.c": HELLO });
  p.emcc(["a.c", "-o", name]);
  assert.deepEqual((await runInBrowser(p, name)).stdout, ["hello"]);
});

test("a page finds the wasm beside the script, whatever its query or content type", async (t) => {
  const p = project(t, {
    "a.c": HELLO,
    "lib/.keep": "",
    "index.html": `<script>var done = new Promise((print) => (Module = { print }))</script>
      <script src="lib/a.js?from=/x/y"></script>`,
  });
  p.emcc("a.c -O2 -o lib/a.js");
  const { url } = await serve(p, { "content-type": "text/plain" });
  const { page } = await openPage(p, url + "index.html");
  assert.equal(await page.evaluate("done"), "hello");
});

test("holds only what the program needs", (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -O2 -o a.js");
  assert.doesNotMatch(p.read("a.js"), /readSync|getRandomValues|TextEncoder|performance/);
  assert.ok(p.bytes("a.js").length < 2400, `${p.bytes("a.js").length} bytes`);
});

test("is the same from any working folder", (t) => {
  const p = project(t, { "a.c": HELLO, "deep/er/.keep": "" });
  p.emcc("a.c -o a.js");
  p.succeed("sh", ["-c", "cd deep/er && emcc ../../a.c -o a.js"]);
  assert.equal(p.read("deep/er/a.js"), p.read("a.js"));
});

test("callbacks run in order", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      __attribute__((constructor)) static void construct(void) { puts("constructor"); }
      int main(void) { puts("main"); return 3; }`,
  });
  p.emcc("a.c -o a.js");
  const { stdout, status } = runWith(p, `{
    print: console.log,
    preRun: [() => console.log("preRun 1"), (module) => console.log("preRun", module == Module)],
    onRuntimeInitialized: () => console.log("initialized"),
    onExit: (status) => console.log("exit", status),
    postRun: () => console.log("postRun"),
  }`);
  assert.equal(stdout, "preRun 1\npreRun true\nconstructor\ninitialized\nmain\nexit 3\npostRun\n");
  assert.equal(status, 3);
});

test("require gives Module, whose properties are read late", (t) => {
  const p = project(t, {
    "a.c": HELLO,
    "host.cjs": `require("./a.js").print = (line) => console.log("got", line);`,
  });
  p.emcc("a.c -O2 -o a.js");
  assert.equal(p.output("host.cjs"), "got hello\n");
});

test("arguments come from the command line or from Module", (t) => {
  const p = project(t, { "a.c": ECHO_ARGUMENTS });
  p.emcc("a.c -O2 -o a.js");
  assert.equal(p.output(["a.js", "", "two words", "π"]), `[${p.path("a.js")}][][two words][π]\n`);
  assert.equal(runWith(p, `{ thisProgram: "me", arguments: ["x"] }`).stdout, "[me][x]\n");
});

test("main may take the environment, which hides the host's", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      #include <stdlib.h>
      int main(int argc, char** argv, char** envp) {
        printf("%d %s %s %d\\n", argc, envp[0], getenv("HOME"), !getenv("SECRET"));
      }`,
  });
  p.emcc("a.c -O2 -o a.js");
  assert.equal(p.output("a.js x", { env: { SECRET: "1" } }), "2 USER=web_user /home/web_user 1\n");
});

test("stdin comes from the descriptor or from Module.stdin", (t) => {
  const p = project(t, { "a.c": CAT });
  p.emcc("a.c -O2 -o a.js");
  const input = Buffer.from(Array.from({ length: 300_000 }, (_, i) => (i * 7) % 256));
  assert.deepEqual(p.node("a.js", { input }).stdoutBytes, input);
  const stdin = "((bytes) => () => bytes.shift() ?? null)([104, 105, 10])";
  assert.equal(runWith(p, `{ stdin: ${stdin} }`).stdout, "hi\n");
  assert.equal(runWith(p, `{ stdin: ${stdin}, stdout: console.log }`).stdout, "104\n105\n10\n");
});

test("print gets whole UTF-8 lines, and the last partial one", (t) => {
  const p = project(t, {
    "a.c": `#include <string.h>
      #include <unistd.h>
      int main(void) {
        const char* text = "\\xef\\xbb\\xbf€ one\\n\\ntwo\\r\\nend\\xe2";
        for (size_t i = 0; i < strlen(text); i++) write(1, text + i, 1);
        write(2, "warning", 7);
      }`,
  });
  p.emcc("a.c -o a.js");
  const { stdout } = runWith(p, `{
    lines: [],
    print: (line) => Module.lines.push(line),
    printErr: (line) => Module.lines.push("!" + line),
    postRun: () => console.log(JSON.stringify(Module.lines)),
  }`);
  assert.deepEqual(JSON.parse(stdout), ["\ufeff€ one", "", "two\r", "end\ufffd", "!warning"]);
});

test("a closed pipe ends the program quietly, and a full one loses nothing", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(int argc, char** argv) { for (int i = 0; argc == 1 || i < 100000; i++) puts("yes"); }`,
    // Wrapping the descriptor in a socket makes it non-blocking.
    "host.cjs": `new (require("net").Socket)({ fd: 1, readable: false }).unref(); require("./a.js");`,
  });
  p.emcc("a.c -O2 -o a.js");
  const { stdout, stderr } = p.run("sh", ["-c", "node a.js | head -n 1"]);
  assert.deepEqual([stdout, stderr], ["yes\n", ""]);
  const slow = p.run("sh", ["-c", "node host.cjs some | (sleep 0.5; wc -c)"]);
  assert.equal(slow.stdout.trim(), "400000");
});

test("locateFile, wasmBinary and instantiateWasm supply the wasm", (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -O2 -o a.js");
  fs.renameSync(p.path("a.wasm"), p.path("moved-a.wasm"));
  const bytes = `require("fs").readFileSync("moved-a.wasm")`;
  for (const module of [
    `{ locateFile: (name, folder) => folder + "moved-" + name }`,
    `{ wasmBinary: ${bytes} }`,
    `{ instantiateWasm(imports, done) {
      WebAssembly.instantiate(${bytes}, imports).then(({ instance }) => done(instance));
      return {};
    } }`,
  ]) {
    assert.equal(runWith(p, module).stdout, "hello\n", module);
  }
});

test("a missing or cut-off wasm is named", async (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -O2 -o a.js");
  const damages = [
    [() => fs.truncateSync(p.path("a.wasm"), 100), /cannot load .*a\.wasm: CompileError/],
    [() => fs.rmSync(p.path("a.wasm")), /cannot load .*a\.wasm: .*(ENOENT|HTTP 404)/],
  ];
  for (const [damage, message] of damages) {
    damage();
    const { status, stderr } = p.node("a.js");
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.equal(stderr.trim().split("\n").length, 1);
    assert.match((await runInBrowser(p, "a.js")).abort, message);
  }
});

test("a crash is one message, after the output before it", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(void) { printf("before"); __builtin_trap(); }`,
  });
  p.emcc("a.c -O2 -o a.js");
  const { status, stdout, stderr } = p.node("a.js");
  assert.deepEqual([status, stdout, stderr], [1, "before", "Aborted(RuntimeError: unreachable)\n"]);
  const { abort, ...output } = await runInBrowser(p, "a.js");
  assert.match(abort, /^RuntimeError: unreachable( executed)?$/);
  assert.deepEqual(output, { stdout: ["before"], stderr: [`Aborted(${abort})`] });
});

test("with assertions, a crash lists the wasm's frames", (t) => {
  const p = project(t, {
    "a.c": `#include <stdlib.h>
      void give_up(void) { abort(); }
      int main(void) { give_up(); }`,
  });
  p.emcc("a.c -g -o a.js");
  assert.match(p.node("a.js").stderr, /^Aborted\(\)\n[^]*give_up/);
});

test("noInitialRun and INVOKE_RUN=0 leave main alone; noExitRuntime skips atexit", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      #include <stdlib.h>
      static void last(void) { puts(" atexit"); }
      int main(void) { atexit(last); printf("main"); }`,
  });
  p.emcc("a.c -o a.js");
  assert.equal(runWith(p, "{ noInitialRun: true }").stdout, "");
  assert.equal(runWith(p, "{ noExitRuntime: true }").stdout, "main");
  p.emcc("a.c -sINVOKE_RUN=0 -o a.js");
  assert.equal(p.output("a.js"), "");
});

test("ENVIRONMENT leaves out the other hosts' code, and says so there", async (t) => {
  const p = project(t, { "a.c": HELLO });
  p.emcc("a.c -sENVIRONMENT=web -o a.js");
  assert.doesNotMatch(p.read("a.js"), /getBuiltinModule|writeSync/);
  assert.deepEqual((await runInBrowser(p, "a.js")).stdout, ["hello"]);
  assert.match(p.node("a.js").stderr, /add node to -sENVIRONMENT/);

  p.emcc("a.c -sENVIRONMENT=node -o a.js");
  assert.doesNotMatch(p.read("a.js"), /fetch/);
  assert.equal(p.output("a.js"), "hello\n");
  assert.match((await runInBrowser(p, "a.js")).abort, /add web or worker to -sENVIRONMENT/);
});

test("addresses above 2 GB work", (t) => {
  const p = project(t, {
    "a.c": `#include <stdlib.h>
      #include <string.h>
      #include <unistd.h>
      int main(void) {
        void* volatile low[] = {malloc(1 << 30), malloc(1 << 30)};
        char* high = malloc(1 << 20);
        if ((size_t)high < 1u << 31) return 1;
        getentropy(high, 16);
        write(1, high, read(0, high, 16));
      }`,
  });
  p.emcc("a.c -sMAXIMUM_MEMORY=4GB -o a.js");
  assert.equal(p.output("a.js", { input: "high" }), "high");
});

test("an undefined function that was let pass aborts by name", (t) => {
  const p = project(t, {
    "a.cpp": `#include <cstdio>
      extern "C" void absent();
      struct Noisy { ~Noisy() { std::puts("destructor"); } };
      int main() { Noisy noisy; std::printf("before"); absent(); }`,
  });
  p.emcc("a.cpp -O1 -sERROR_ON_UNDEFINED_SYMBOLS=0 -o a.js");
  const { status, stdout, stderr } = p.node("a.js");
  assert.deepEqual([status, stdout, stderr], [1, "before", "Aborted(undefined function: absent)\n"]);
});
