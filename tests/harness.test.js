// The page of an .html output, and --shell-file.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { splitWords } from "../js-glue/harness/words.js";
import { chromiumOnly, harnessResult, openPage, runHarness } from "./support/browser.js";
import { project } from "./support/project.js";
import { serve } from "./support/server.js";

const GREETING = `#include <stdio.h>
  int main(void) { puts("out"); fputs("err\\n", stderr); printf("partial"); return 3; }`;

const ECHO = `#include <stdio.h>
  int main(int argc, char** argv) {
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    for (int c; (c = getchar()) != EOF;) putchar(c);
  }`;

const fileUrl = (p, name) => pathToFileURL(p.path(name)).href;

test("shows output, status and time, over HTTP and from disk", async (t) => {
  const p = project(t, { "a.c": GREETING });
  p.emcc("a.c -O2 -o a.html");
  const server = await serve(p);
  for (const url of [server.url + "a.html", fileUrl(p, "a.html")]) {
    const { page, logs } = await openPage(p, url);
    const { status, ...text } = await harnessResult(page);
    assert.deepEqual(text, { stdout: "out\npartial", stderr: "err\n", error: "" });
    assert.match(status, /^Exited with 3 in [\d.]+ m?s$/);
    assert.deepEqual(logs, ["out", "err", "partial"]);
  }
  assert.deepEqual(server.requests, ["/a.html", "/a.js", "/a.wasm"]);
  assert.equal(p.node("a.js").stdout, "out\npartial");
});

test("runs again with arguments and input", async (t) => {
  const p = project(t, { "a.c": ECHO });
  p.emcc("a.c -o a.html");
  const { page } = await openPage(p, "a.html");
  assert.equal((await harnessResult(page)).stdout, "");
  await page.fill("#arguments", `one "two words" ''`);
  await page.fill("#stdin", "é\nlast");
  await page.click("#run");
  assert.equal((await harnessResult(page)).stdout, "[one][two words][]é\nlast");
});

test("splits arguments as a shell does", () => {
  assert.deepEqual(splitWords(String.raw`  a\ b "c \"d\" \n" 'e\'f'' "open `), [
    "a b",
    String.raw`c "d" \n`,
    "e\\f",
    "open ",
  ]);
});

test("output is live, and an endless program can be stopped", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(void) { puts("working"); for (volatile int forever = 1; forever;) {} }`,
  });
  p.emcc("a.c -o a.html");
  const { page } = await openPage(p, "a.html");
  await page.waitForSelector("#output :text('working')");
  assert.equal(await page.textContent("#status"), "Running");
  await page.click("#stop");
  assert.equal((await harnessResult(page)).status, "Stopped");
});

test("keeps the end of a flood", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(void) {
        for (int i = 1; i <= 500000; i++) fprintf(i % 1000 == 1 ? stderr : stdout, "line %d\\n", i);
      }`,
  });
  p.emcc("a.c -O2 -o a.html");
  const { page, logs } = await openPage(p, "a.html");
  const { stdout } = await harnessResult(page);
  assert.ok(stdout.endsWith("line 499999\nline 500000\n"));
  assert.ok(stdout.length <= 400_000);
  assert.ok(await page.isVisible("#trimmed"));
  assert.ok(logs.length <= 5001);
});

test("explains a crash and a missing file", async (t) => {
  const p = project(t, {
    "a.cpp": `#include <cstdio>
      #include <stdexcept>
      int main() { std::printf("before"); throw std::runtime_error("no luck"); }`,
  });
  p.emcc("a.cpp -o a.html");
  const crash = await runHarness(p, "a.html");
  assert.deepEqual([crash.status, crash.stdout], ["Crashed", "before"]);
  assert.match(crash.error, /std::runtime_error.*no luck/);

  for (const [file, url] of [
    ["a.wasm", "a.html"],
    ["a.js", "a.html"],
    ["a.file.js", fileUrl(p, "a.html")],
  ]) {
    fs.rmSync(p.path(file));
    const { status, error } = await runHarness(p, url);
    assert.equal(status, "Could not load");
    assert.ok(error.includes(file), error);
  }
});

test("shows how much packaged data has arrived, in a worker and on the page", async (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(void) { printf("%d", getc(fopen("big", "r"))); }`,
    big: new Uint8Array(400_000).fill(7),
  });
  for (const flag of ["", "-sEXPORTED_FUNCTIONS=_main,_puts"]) {
    p.emcc(`a.c --preload-file big ${flag} -o a.html`);
    const server = await serve(p);
    const sendRest = server.stall("/a.data", 100_000);
    const { page } = await openPage(p, server.url + "a.html");
    await page.waitForSelector("#progress[value='100000']");
    assert.equal(await page.getAttribute("#progress", "max"), `${p.bytes("a.data").length}`);
    sendRest();
    assert.equal((await harnessResult(page)).stdout, "7");
    assert.ok(await page.isHidden("#progress"));
  }
});

test("file names and output stay text", async (t) => {
  const name = `<b>&amp;"' #%41 {{{ PROGRAM }}} <!--<script>`;
  const p = project(t, {
    "a.c": `#include <stdio.h>
      int main(void) { puts("<b>bold</b> &lt; %c"); }`,
  });
  p.emcc(["a.c", "-o", `${name}.html`]);
  for (const url of [`${name}.html`, fileUrl(p, `${name}.html`)]) {
    const { page } = await openPage(p, url);
    assert.equal((await harnessResult(page)).stdout, "<b>bold</b> &lt; %c\n");
    assert.equal(await page.textContent("h1"), name);
    assert.equal(await page.locator("b").count(), 0);
  }
});

test("a program with exports runs on the page, where the console reaches it", async (t) => {
  const p = project(t, { "a.c": ECHO + "int twice(int x) { return 2 * x; }" });
  p.emcc("a.c -sEXPORTED_FUNCTIONS=_main,_twice -o a.html");
  for (const url of ["a.html", fileUrl(p, "a.html")]) {
    const { page } = await openPage(p, url);
    assert.match((await harnessResult(page)).status, /^main returned 0/);
    assert.deepEqual(await page.evaluate("[Module._twice(2), _twice(3)]"), [4, 6]);
    await page.fill("#arguments", "again");
    await Promise.all([page.waitForEvent("load"), page.click("#run")]);
    assert.equal((await harnessResult(page)).stdout, "[again]");
  }
});

test("follows the system's theme until told otherwise", async (t) => {
  const p = project(t, { "a.c": GREETING });
  p.emcc("a.c -o a.html");
  const { page } = await openPage(p, "a.html");
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await t.test("a dark system", chromiumOnly("Firefox cannot pretend to have one"), async () => {
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.click("#theme");
    assert.equal(await background(), light);
  });
  await page.click("#theme");
  assert.notEqual(await background(), light);
});

test("--shell-file gets the script, and works from disk too", async (t) => {
  const p = project(t, {
    "a.c": GREETING,
    "shell.html": `<!doctype html><script>
      var lines = [], Module = { print: (line) => lines.push(line) };
      var done = new Promise((resolve) => (Module.postRun = () => resolve(lines)));
      </script>{{{ SCRIPT }}}`,
    "empty.html": "<p>",
  });
  p.emcc("a.c --shell-file shell.html -o a.html");
  for (const url of ["a.html", fileUrl(p, "a.html")]) {
    const { page } = await openPage(p, url);
    assert.deepEqual(await page.evaluate("done"), ["out", "partial"]);
  }
  assert.match(p.emccError("a.c --shell-file empty.html -o b.html"), /has no \{\{\{ SCRIPT \}\}\}/);
  assert.ok(!p.exists("b.js"));
});
