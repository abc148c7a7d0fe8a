import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import { BIN, project } from "./support/project.js";

const ECHO = `#include <stdio.h>
  #include <stdlib.h>
  int main(int argc, char** argv) {
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    for (int i = 0; i < 20000; i++) printf("\\n%d", i);
    puts("");
    fputs("to stderr\\n", stderr);
    if (argc == 1) abort();
    return 7;
  }`;
const WORDS = ["--flag", "é 'a' \"b\" \\ </script>", ""];
const NUMBERS = Array.from({ length: 20000 }, (_, index) => `\n${index}`).join("") + "\n";

const headless = (p, ...args) => p.run("emrun", ["--headless", "--timeout=100", ...args]);

for (const [name, output, ...flags] of [
  ["Kiln's page", "my #1.html"],
  ["a user's page", "shell.html", "--shell-file=template", "--emrun", "-sFORCE_FILESYSTEM"],
  ["a module without a page", "bare.mjs"],
]) {
  test(`emrun relays the arguments, output and status of ${name}`, (t) => {
    const p = project(t, {
      "echo.c": ECHO,
      template: "<!DOCTYPE html><script>var Module = { print() {} };</script>{{{ SCRIPT }}}",
    });
    p.emcc(["echo.c", ...flags, "-o", output]);
    const { status, stdout, stderr } = headless(p, output, ...WORDS);
    assert.deepEqual([status, stderr], [7, "to stderr\n"]);
    assert.equal(stdout, WORDS.map((word) => `[${word}]`).join("") + NUMBERS);
  });
}

test("a crash, a timeout and a browser that fails all end emrun, and leave nothing behind", (t) => {
  const p = project(t, { "echo.c": ECHO, "plain.html": "", "tmp/.keep": "" });
  p.emcc("echo.c -O2 -o echo.js");
  const args = ["--headless", "--log_stdout", "log", "echo.js"];
  const crash = p.run("emrun", args, { env: { TMPDIR: p.path("tmp") } });
  assert.deepEqual([crash.status, crash.stdout, crash.stderr], [1, "", "to stderr\nAborted()\n"]);
  assert.deepEqual([p.read("log"), p.list("tmp")], [NUMBERS, [".keep"]]);

  const late = p.run("emrun", "--no-browser --port 0 --silence-timeout 1 plain.html");
  assert.equal(late.status, 124);
  assert.match(late.stderr, /link it with --emrun[^]*printed nothing for 1 s/);
  assert.match(headless(p, "--browser=false", "echo.js").stderr, /ended before the program did/);
});

test("ctest runs tests in a browser, which is cross-origin isolated", (t) => {
  const p = project(t, {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
      project(browser C)
      enable_testing()
      add_executable(isolated isolated.c)
      add_test(NAME isolated COMMAND isolated --verbose)`,
    "isolated.c": `#include <emscripten.h>
      int main(int argc, char** argv) {
        return argc != 2 || !EM_ASM_INT(return crossOriginIsolated);
      }`,
  });
  p.succeed("emcmake", [
    ...["cmake", "-B", "out", "-DCMAKE_EXE_LINKER_FLAGS=--emrun"],
    `-DCMAKE_CROSSCOMPILING_EMULATOR=${BIN}/emrun;--headless;--timeout=100;--`,
  ]);
  p.succeed("cmake", "--build out");
  p.succeed("ctest", "--test-dir out --no-tests=error --output-on-failure");
});

test("emrun serves the page's folder and nothing else, to its own page only", async (t) => {
  const p = project(t, {
    "site/page.html": "<!doctype html>kilnRelay",
    "site/é a+b.wasm": "0123456789",
    "site/deep/index.html": "",
    "site-other/private": "",
  });
  fs.symlinkSync("../site-other", p.path("site/link"));
  const page = p.path("site/page.html");
  const emrun = spawn(path.join(BIN, "emrun"), ["--no-browser", "--port=0", page]);
  t.after(() => emrun.kill());
  const { port } = new URL(/http\S+/.exec(await once(emrun.stderr, "data"))[0]);
  const ask = async (path, { body, ...options } = {}) => {
    const request = http.request({ host: "127.0.0.1", port, path, ...options }).end(body);
    const [response] = await once(request, "response");
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, type: response.headers["content-type"], text };
  };

  const wasm = "/" + encodeURIComponent("é a+b.wasm");
  assert.deepEqual(await ask(wasm), { status: 200, type: "application/wasm", text: "0123456789" });
  assert.equal((await ask(wasm, { headers: { range: "bytes=2-4" } })).text, "234");
  assert.equal((await ask("/deep/")).type, "text/html");
  for (const outside of ["/../site-other/private", "/%2e%2e/site-other/private", "/link/private"]) {
    assert.equal((await ask(outside)).status, 404, outside);
  }
  assert.equal((await ask("/" + p.path("site-other/private"))).status, 404);
  assert.equal((await ask(wasm, { headers: { host: "elsewhere.invalid" } })).status, 403);
  assert.match(p.run("emrun", `--no-browser --port ${port} site`).stderr, /cannot listen on port/);

  const report = (origin, body) =>
    ask("/-emrun-relay", { method: "POST", headers: { origin }, body });
  const exit = JSON.stringify([{ type: "exited", status: 5 }]);
  assert.equal((await report("http://elsewhere.invalid", exit)).status, 403);
  assert.equal((await report(`http://127.0.0.1:${port}`, "[{")).status, 400);
  const ended = once(emrun, "exit");
  await report(`http://127.0.0.1:${port}`, exit);
  assert.deepEqual(await ended, [5, null]);
});

test("mistakes on emrun's command line are explained", (t) => {
  const p = project(t, { "page.html": "kilnRelay", "folder/file": "" });
  for (const [line, message] of Object.entries({
    "": /expected a page/,
    "absent.html": /no such file/,
    "--headles page.html": /did you mean --headless/,
    "page.html --port": /--port needs its NUMBER/,
    "--port=70000 page.html": /from 0 to 65535/,
    "--hostname 0.0.0.0 page.html": /loopback only/,
    "--serve-root folder page.html": /lies outside/,
    "--port 0 --browser absent page.html": /cannot find absent on PATH/,
  })) {
    const { status, stderr } = p.run("emrun", line);
    assert.equal(status, 1, line);
    assert.match(stderr, message);
  }
});
