// Programs built with -pthread, in Node and in a browser.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { harnessResult, openPage, runHarness } from "./support/browser.js";
import { project } from "./support/project.js";
import { ISOLATING_HEADERS, serve } from "./support/server.js";

const source = (name) => path.join(import.meta.dirname, "threads", name);
const ALL_DONE = "hello from a thread\n".repeat(6) + "done\n";

const runIsolated = async (p, page) =>
  runHarness(p, (await serve(p, ISOLATING_HEADERS)).url + page);

/** Runs a.js on a page's own thread, which may not block. */
async function runOnPage(p, args) {
  p.write({
    "bare.html": `<script>
      var Module = { arguments: ${JSON.stringify(args)} };
      var ending = new Promise((resolve) => (Module.onExit = Module.onAbort = resolve));
    </script><script src="a.js"></script>`,
  });
  const { page, logs } = await openPage(p, (await serve(p, ISOLATING_HEADERS)).url + "bare.html");
  return { ending: await page.evaluate("ending"), output: logs.join("\n") + "\n" };
}

test("pthreads and C11 threads", async (t) => {
  const p = project(t);
  p.emcc(["-O2", "-pthread", "-sPTHREAD_POOL_SIZE=2+2", source("posix.c"), "-o", "a.html"]);

  await t.test("work in Node, with more threads than the pool", () => {
    assert.equal(p.output("a.js"), ALL_DONE);
    assert.equal(p.output("a.js crowd"), "done\n");
  });

  await t.test("end the program from any thread", () => {
    const ending = (how) => {
      const { status, stdout, stderr } = p.node(["a.js", how]);
      return `${status}|${stdout}|${stderr}`;
    };
    assert.equal(ending("exit"), "5|last wordsat exit\n|");
    assert.equal(ending("outlive"), "0|last wordshello from a thread\nat exit\n|");
    assert.match(ending("return"), /^3\|(last words)?at exit\n/);
    assert.equal(ending("trap"), "1|last words|Aborted(RuntimeError: unreachable)\n");
    assert.match(ending("assert"), /^1\|last words\|Aborted\(Assertion failed: strcmp.*\)\n$/);
    assert.match(ending("overflow"), /^1\|.*stack overflow in a thread.*PTHREAD_STACK_SIZE/);
  });

  await t.test("work in a browser, from a worker and from the page's thread", async () => {
    const { stdout, error } = await runIsolated(p, "a.html");
    assert.deepEqual({ stdout, error }, { stdout: ALL_DONE, error: "" });
    assert.deepEqual(await runOnPage(p, []), { ending: 0, output: ALL_DONE });
    assert.match((await runOnPage(p, ["trap"])).ending, /^RuntimeError: unreachable/);
  });

  await t.test("outnumber the pool in Kiln's own page", async () => {
    const { page } = await openPage(p, (await serve(p, ISOLATING_HEADERS)).url + "a.html");
    await page.fill("#arguments", "crowd");
    await page.click("#run");
    const { stdout, error } = await harnessResult(page);
    assert.deepEqual({ stdout, error }, { stdout: "done\n", error: "" });
  });

  await t.test("say what a page lacks", async () => {
    assert.match((await runOnPage(p, ["crowd"])).ending, /PTHREAD_POOL_SIZE.*PROXY_TO_PTHREAD/);
    const { error } = await harnessResult((await openPage(p, "a.html")).page);
    assert.match(error, /Opener-Policy: same-origin.*Embedder-Policy: require-corp/);
  });
});

test("std::thread, async, atomics, thread_local and exceptions", async (t) => {
  const p = project(t);
  p.emcc(["-std=c++20", "-sUSE_PTHREADS", source("standard.cpp"), "-o", "a.html"]);
  assert.equal(p.output("a.js"), "done\n");
  const { status, stderr } = p.node("a.js throw");
  assert.equal(status, 1);
  assert.match(stderr, /^Aborted\(terminating .* std::logic_error: nobody catches this\)\n +at /);
  assert.equal((await runIsolated(p, "a.html")).stdout, "done\n");
});

test("JavaScript runs on the thread that it should, in each form of output", async (t) => {
  const p = project(t, {
    "lib.js": `addToLibrary({
      proxied_on_worker__proxy: "sync",
      proxied_on_worker: () => ENVIRONMENT_IS_PTHREAD,
    });`,
    "run.mjs": `await (await import("./a.mjs")).default({ print: (line) => console.log(line) });`,
    "module.html": `<script type="module" src="run.mjs"></script>`,
  });
  p.emcc(["-c", "-pthread", source("javascript.c"), "-o", "a.o"]);
  const link = (flags) => p.emcc(`a.o -pthread --js-library lib.js ${flags}`);
  const result = (args) => {
    const { status, stdout, stderr } = p.node(args);
    return `${status}|${stdout}${stderr}`;
  };
  const expected = (isProxied) => `worked é\nmain on worker: ${isProxied}, arguments: 1\n`;

  link("-O2 -o a.mjs");
  assert.equal(result("run.mjs"), `4|${expected(0)}`);
  const { url } = await serve(p, ISOLATING_HEADERS);
  const { page, logs } = await openPage(p, url + "module.html");
  await page.evaluate(() => import("./run.mjs"));
  assert.equal(logs.join("\n") + "\n", expected(0));

  link("-sMODULARIZE -o factory.js");
  assert.equal(result(["-e", "require('./factory.js')()"]), `4|${expected(0)}`);

  link("-sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=0 -o a.html");
  assert.equal(result("a.js"), `4|${expected(1)}`);
  assert.equal((await runIsolated(p, "a.html")).stdout, expected(1));
});

test("embind works beside threads, and val on them", async (t) => {
  const p = project(t, {
    "use.mjs": `import create from "./a.mjs";
      const { Job, repeatOnThread } = await create();
      let heard;
      const job = new Job([1, 2, 3], (text, numbers) => (heard = text.length + " " + numbers));
      const sum = job.sum();
      job.delete();
      console.log([repeatOnThread("é€") == "é€".repeat(20) + "!", sum, heard].join(" "));`,
    "empty.html": "",
  });
  const flags = "-pthread -lembind --no-entry --emit-tsd a.d.mts -o a.mjs";
  p.emcc([...flags.split(" "), source("bindings.cpp")]);
  assert.match(p.read("a.d.mts"), /sum\(\): number/);
  assert.equal(p.output("use.mjs"), "true 106 30 1,2,3\n");
  const { page, logs } = await openPage(p, (await serve(p, ISOLATING_HEADERS)).url + "empty.html");
  await page.evaluate(() => import("./use.mjs").then(() => {}));
  assert.equal(logs.at(-1), "true 106 30 1,2,3");
});

test("a thread reads stdin and packaged files, and may outlive main", (t) => {
  const p = project(t, {
    "data.txt": "packaged\n",
    "a.c": `
      #include <emscripten.h>
      #include <pthread.h>
      #include <stdio.h>
      #include <unistd.h>
      static void* copy(void* file) {
        usleep(100000);
        for (int byte; (byte = getc(file)) != EOF;) putchar(byte);
        return NULL;
      }
      int main(void) {
        pthread_t thread;
        pthread_create(&thread, NULL, copy, stdin);
        pthread_join(thread, NULL);
        pthread_create(&thread, NULL, copy, fopen("data.txt", "r"));
        emscripten_exit_with_live_runtime();
      }`,
  });
  for (const flag of ["-sALLOW_MEMORY_GROWTH=0", "-sPROXY_TO_PTHREAD"]) {
    p.emcc(`a.c -pthread --preload-file data.txt ${flag} -o a.js`);
    assert.equal(p.output("a.js", { input: "typed\n" }), "typed\npackaged\n", flag);
  }
});

test("what cannot have threads is refused with the fix", (t) => {
  const p = project(t, { "a.c": "_Thread_local int own; int main(void) { return own; }" });
  p.emcc("-c a.c");
  assert.match(p.emccError("a.o -pthread"), /a\.o was compiled without threads[^]*-pthread/);
  assert.match(p.emccError("a.o -pthread -o a.wasm"), /threads do not work with -o a\.wasm/);
  assert.match(p.emccError("a.o -sPROXY_TO_PTHREAD"), /needs threads[^]*-pthread/);
});
