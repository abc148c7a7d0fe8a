// The system calls, through the programs in posix/.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { runInBrowser } from "./support/browser.js";
import { program } from "./support/programs.js";
import { REPOSITORY, project } from "./support/project.js";

/** @param {string} name */
const source = (name) => path.join(import.meta.dirname, "posix", name);

/**
 * @param {import("node:test").TestContext} t
 * @param {string} name
 * @param {string[]} flags
 */
function build(t, name, ...flags) {
  const p = project(t);
  p.emcc([source(name), "-O1", ...flags]);
  return p;
}

test("descriptors, pipes, devices and directory streams", (t) => {
  const result = build(t, "descriptors.c").node("a.out.js", { input: "input" });
  assert.deepEqual([result.stderr, result.stdout], ["stderr\n", "tty\nrestored\n"]);
  assert.equal(result.status, 0);
});

test("vectors are read and written part by part", (t) => {
  const source = `
    int main(void) {
      char first[3] = "", second[9] = "";
      const struct iovec out[] = {{"ab", 2}, {"", 0}, {"cde", 3}}, in[] = {{first, 2}, {second, 8}};
      assert(writev(1, out, 3) == 5 && readv(0, in, 2) == 2 && !strcmp(first, "in"));
      const int fd = open("file", O_RDWR | O_CREAT, 0600);
      assert(writev(fd, out, 3) == 5 && pwritev(fd, out, 3, 4) == 5);
      assert(preadv(fd, in, 2, 1) == 8 && !strcmp(first, "bc") && !strcmp(second, "dabcde"));
      assert(readv(fd, in, 2) == 4 && !strcmp(first, "bc") && !strcmp(second, "debcde"));
      assert(readv(fd, in, -1) == -1 && errno == EINVAL && writev(9, out, 3) == -1 && errno == EBADF);
    }`;
  const p = program(t, "c", "assert.h errno.h fcntl.h string.h sys/uio.h", source);
  assert.equal(p.output("a.js", { input: "input" }), "abcde");
});

test("stdin can be sought and mapped when it is a file", (t) => {
  const p = build(t, "input-file.c").write({ digits: "0123456789" });
  p.succeed("sh", ["-c", '(head -c 2; "$0" a.out.js) <digits', process.execPath]);
  assert.match(p.node("a.out.js", { input: "0123456789" }).stderr, /ftell.*Invalid seek/);
});

test("mmap", (t) => {
  build(t, "mappings.c").output("a.out.js");
});

test("a shared mapping of a host file is written back at exit", (t) => {
  const p = build(t, "mappings.c", "-sNODERAWFS");
  p.output("a.out.js");
  assert.equal(p.read("mapped"), "0abwcde7");
});

test("signals", (t) => {
  const { status, stdout, stderr } = build(t, "signals.c").node("a.out.js");
  assert.deepEqual({ status, stdout, stderr }, { status: 143, stdout: "unflushed", stderr: "" });
});

test("limits, identity and the absence of other processes", (t) => {
  const p = build(t, "process.c", "-sMAXIMUM_MEMORY=64MB", "-sSTACK_SIZE=2MB");
  const { status, stderr } = p.node("a.out.js");
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "name: shown 1\n" });
});

test("100,000 files in a directory, and 500 MB appended in 550 MB of memory", (t) => {
  build(t, "growth.c", "-sMAXIMUM_MEMORY=550MB").output("a.out.js");
});

for (const flags of [[], ["-sNODERAWFS"]]) {
  test(`std::filesystem ${flags}`, (t) => {
    build(t, "filesystem.cpp", "-std=c++17", ...flags).output("a.out.js");
  });
}

test("files work in a page", async (t) => {
  const result = await runInBrowser(build(t, "filesystem.cpp", "-std=c++17"), "a.out.js");
  assert.deepEqual(result, { stdout: [], stderr: [], status: 0 });
});

test("what the manual lists as absent does not link", (t) => {
  const manual = fs.readFileSync(path.join(REPOSITORY, "docs/posix.md"), "utf8");
  const section = manual.split("## Functions that do not link")[1].split("\n## ")[0];
  const absent = [...section.matchAll(/(?<=^\|.*)`(\w+)`/gm)].map(([, name]) => name);
  assert.ok(["fork", "execve", "socket"].every((name) => absent.includes(name)));
  const p = project(t, {
    "probe.c": `char ${absent.map((name) => `${name}(void)`)};
      int main(void) { return ${absent.map((name) => `${name}()`).join(" + ")}; }`,
  });
  const message = p.emccError("probe.c -w -fno-builtin");
  const named = message.match(/undefined symbol: /g).length;
  assert.match(message, new RegExp(` ${absent.length - named} more symbols are undefined`));
});

test("closing a standard stream holds when the file system starts", (t) => {
  const p = project(t, {
    "main.c": `#include <fcntl.h>
      #include <unistd.h>
      int main(void) { return close(1) || write(1, "x", 1) != -1 || creat("file", 0600) != 1; }`,
  });
  p.emcc("main.c");
  assert.equal(p.output("a.out.js"), "");
});

test("printing and local time link no file system, even beside dead calls of open", (t) => {
  const p = project(t, {
    "main.c": `#include <stdio.h>
      #include <time.h>
      #include <unistd.h>
      FILE* unused(void) { return fopen("file", "r"); }
      int main(void) { time_t now = time(NULL); return isatty(1) + puts(ctime(&now)) + getpid(); }`,
  });
  p.emcc("main.c -g2");
  assert.ok(p.read("a.out.wasm").includes("tzset"));
  assert.ok(!p.read("a.out.wasm").includes("__fs_start"));
});

test("time zones agree with the host's C library", (t) => {
  const p = build(t, "local-times.c");
  p.succeed("cc", [source("local-times.c"), "-o", "native"]);
  const zones = [
    ...["UTC", "", "JST-9", "<+0545>-5:45", "CET-1CEST,M3.5.0,M10.5.0/3", "EST5EDT"],
    ...["NZST-12NZDT,M9.5.0,M4.1.0/3", "AAA3BBB1:30,J60/-1,300/26"],
    ...["Europe/Berlin", ":America/Los_Angeles", "Australia/Sydney", "Asia/Kathmandu"],
  ];
  assert.equal(p.output(["a.out.js", ...zones]), p.succeed("./native", zones).stdout);

  // Without TZ in the program's environment, the zone is the host's.
  const env = { TZ: "America/New_York" };
  assert.equal(p.output("a.out.js -", { env }), p.succeed("./native", "-", { env }).stdout);
});
