// autoconf, make, pkg-config, Meson, ccache and distcc.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";
import { BIN, project } from "./support/project.js";

const EMCC = path.join(BIN, "emcc");

test("autoconf runs its probes, and make builds a program that runs", (t) => {
  const p = project(t, {
    "configure.ac": `AC_INIT([demo], [1])
AC_PROG_CC
AC_PROG_RANLIB
AC_CHECK_SIZEOF([long])
AC_CHECK_FUNCS([strlen epoll_create])
AC_RUN_IFELSE([AC_LANG_PROGRAM([#include <stdio.h>], [return !fopen("Makefile.in", "r");])],
  [AC_DEFINE([SEES_FILES])])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT\n`,
    "Makefile.in": "demo: demo.c\n\t@CC@ @DEFS@ @CFLAGS@ demo.c -o demo\n",
    "demo.c": `#include <stdio.h>
      #ifdef HAVE_EPOLL_CREATE
      #error
      #endif
      int main(void) { printf("%d %d %d\\n", SIZEOF_LONG, HAVE_STRLEN, SEES_FILES); }`,
  });
  p.succeed("autoconf");
  assert.match(p.succeed("emconfigure", "./configure").stdout, /cross compiling\.\.\. no/);
  p.succeed("emmake", "make");
  assert.equal(p.succeed("./demo").stdout, "4 1 1\n");
});

test("emmake names the tools, and hides the host's packages from pkg-config", (t) => {
  const p = project(t, {
    Makefile: "libx.a: x.o\n\t$(AR) rc $@ $^ && $(RANLIB) $@ && $(NM) $@\n",
    "x.c": "int x(void) { return 1; }",
    "pc/mine.pc": "Name: mine\nDescription: mine\nVersion: 1\nLibs: -lmine\n",
  });
  assert.match(p.succeed("emmake", "make").stdout, /emcc [^]*T x/);
  assert.equal(p.run("pkg-config", "--exists zlib").status, 0);
  assert.equal(p.run("emmake", "pkg-config --exists zlib").status, 1);
  const env = { EM_PKG_CONFIG_PATH: p.path("pc") };
  assert.match(p.succeed("emmake", "pkg-config --libs mine", { env }).stdout, /-lmine/);
  assert.match(p.run("emconfigure", "cmake .").stderr, /use emcmake/);
  assert.match(p.run("em-config", "NOTHING").stderr, /EMSCRIPTEN_ROOT, CACHE/);
});

test("Meson probes, builds and tests through the cross file", (t) => {
  const p = project(t, {
    "meson.build": `project('demo', 'c')
c = meson.get_compiler('c')
assert(c.sizeof('long') == 4 and c.has_function('strlen') and not c.has_function('nothing'))
seven = library('seven', 'seven.c')
test('reads', executable('main', 'main.c', link_with: seven), args: files('data'))\n`,
    "package.json": '{ "type": "module" }',
    data: "7",
    "seven.c": "int seven(void) { return '7'; }",
    "main.c": `#include <stdio.h>
      int seven(void);
      int main(int argc, char** argv) { return fgetc(fopen(argv[1], "r")) != seven(); }`,
  });
  const file = p.succeed("em-config", "MESON_CROSS_FILE").stdout.trim();
  p.succeed("meson", ["setup", "build", "--cross-file", file]);
  assert.match(p.succeed("meson", "test -C build").stdout, /Ok: +1/);
});

test("ccache gets hits", (t) => {
  const p = project(t, { "a.cpp": "#include <cstdio>\nint main() { std::puts(\"cached\"); }" });
  const env = { CCACHE_DIR: p.path("cache") };
  for (const object of ["a.o", "b.o"]) {
    p.succeed("ccache", [EMCC, "-O2", "-s", "WASM=1", "-c", "a.cpp", "-o", object], { env });
  }
  assert.match(p.succeed("ccache", "--print-stats", { env }).stdout, /^direct_cache_hit\t1$/m);
  p.emcc("b.o");
  assert.equal(p.output("a.out.js"), "cached\n");
});

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("distcc compiles on a daemon", async (t) => {
  const p = project(t, {
    "a.cpp": "int main() { try { throw 4; } catch (int status) { return status; } }",
    commands: `${EMCC}\n`,
  });
  // distccd drops root, so it has to be able to read this.
  p.succeed("chmod", "755 .");
  const port = await freePort();
  const flags = `--daemon --no-detach --log-stderr --verbose --listen 127.0.0.1 --allow 127.0.0.1`;
  const daemon = spawn("distccd", [...flags.split(" "), "--port", `${port}`, "--jobs", "1"], {
    env: { ...process.env, DISTCC_CMDLIST: p.path("commands") },
    detached: true,
  });
  t.after(() => process.kill(-daemon.pid));
  await new Promise((resolve, reject) => {
    daemon.stderr.on("data", (text) => /listening on/.test(text) && resolve());
    daemon.on("exit", () => reject(Error("distccd did not start")));
  });
  const env = { DISTCC_HOSTS: `127.0.0.1:${port}`, DISTCC_FALLBACK: "0", DISTCC_DIR: p.folder };
  assert.equal(p.succeed("distcc", [EMCC, "-O2", "-c", "a.cpp", "-o", "a.o"], { env }).stderr, "");
  p.emcc("a.o");
  assert.equal(p.node("a.out.js").status, 4);
});
