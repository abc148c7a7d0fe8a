// The mechanism of ports, with zlib. tests/suites/ports.js has the slower ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { usePortCache } from "./support/ports.js";
import { project } from "./support/project.js";

usePortCache();

const ROUND_TRIP = `#include <stdio.h>
  #include <zlib.h>
  int main(void) {
    unsigned char plain[4000] = "port", packed[100], again[4000];
    uLongf packed_size = sizeof packed, size = sizeof again;
    if (compress(packed, &packed_size, plain, sizeof plain)) return 1;
    if (uncompress(again, &size, packed, packed_size)) return 2;
    printf("%s %lu\\n", again, size);
  }\n`;

test("a port is built once, on the first link that needs it", (t) => {
  const p = project(t, { "a.c": ROUND_TRIP });
  const options = { env: { EM_CACHE: p.path("cache é") } };
  const compile = p.emcc("-sUSE_ZLIB -c a.c", options).stderr;
  assert.match(compile, /fetching zlib/);
  assert.doesNotMatch(compile, /building/);
  assert.match(p.emcc("--use-port=zlib a.o -o a.js", options).stderr, /building libz /);
  assert.equal(p.output("a.js"), "port 4000\n");
  assert.equal(p.emcc("-s USE_ZLIB=1 a.c -lz -Os -o a.js", options).stderr, "");
  assert.equal(p.output("a.js"), "port 4000\n");

  p.emcc("--use-port=zlib -shared a.o -o liba.so", options);
  p.emcc("liba.so -o shared.js");
  assert.equal(p.output("shared.js"), "port 4000\n");

  assert.match(p.emccError("-c a.c"), /'zlib.h' file not found/);
  assert.match(p.emccError("a.o -lz"), /fix: add --use-port=zlib/);
});

test("after embuilder, find_package and pkg-config find a port", (t) => {
  const p = project(t, {
    "a.c": ROUND_TRIP,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)
      find_package(ZLIB 1.3 REQUIRED)
      find_package(PkgConfig REQUIRED)\npkg_check_modules(Z REQUIRED IMPORTED_TARGET zlib>=1.3)
      add_executable(a a.c)\ntarget_link_libraries(a ZLIB::ZLIB)
      add_executable(b a.c)\ntarget_link_libraries(b PkgConfig::Z)\n`,
    Makefile: "c.js: a.c\n\t$(CC) a.c $(shell pkg-config --cflags --libs zlib) -o $@\n",
  });
  p.succeed("embuilder", "build zlib");
  p.succeed("emcmake", "cmake -B build");
  p.succeed("cmake", "--build build");
  p.succeed("emmake", "make");
  for (const name of ["build/a.js", "build/b.js", "c.js"]) assert.equal(p.output(name), "port 4000\n");
});

test("embuilder builds the variant that its flags choose", (t) => {
  const p = project(t);
  const options = { env: { EM_CACHE: p.path("cache") } };
  const build = () => p.succeed("embuilder", "build libmemory -mno-simd128", options).stderr;
  assert.match(build(), /building lib\S+ \(scalar\)/);
  assert.equal(build(), "");
  assert.match(p.run("embuilder", "zlib").stderr, /expected `build`/);
});

test("a port's name and options are checked", (t) => {
  const p = project(t, { "a.c": ROUND_TRIP });
  const unknown = p.emccError("--use-port=zlb -c a.c");
  assert.match(unknown, /no port named 'zlb'[^]*the ports are .*libpng.*zlib[^]*did you mean zlib/);
  assert.match(p.run("embuilder", "build ../musl").stderr, /no port named/);
  assert.match(p.emccError("--use-port=zlib:fast -c a.c"), /has no option 'fast'/);
  assert.match(p.emcc("--show-ports").stdout, /zlib +1\.3/);
});

test("a failed download says what to do and leaves nothing behind", (t) => {
  const p = project(t, {
    "a.c": "#include <zlib.h>\nint main(void) { return answer() != ANSWER; }\n",
    "offline/apt-get": `#!/bin/sh
      case " $* " in *" source "*) touch half.tar; echo "E: no network" >&2; exit 100;; esac\n`,
    "tree/zlib.h": "#define ANSWER 42\nint answer(void);\n",
    "tree/zconf.h": "",
    "tree/answer.c": "int answer(void) { return 42; }\n",
  });
  p.succeed("chmod", "+x offline/apt-get");
  const env = { XDG_CACHE_HOME: p.path("cache"), EM_CACHE: "", PATH: `${p.path("offline")}:${process.env.PATH}` };
  assert.throws(
    () => p.emcc("--use-port=zlib a.c", { env }),
    /cannot download the source of zlib[^]*no network[^]*fix: .*EMCC_LOCAL_PORTS=zlib=/,
  );
  assert.equal(p.succeed("find", "cache -path *zlib* -not -name *.lock").stdout, "");

  const local = { env: { ...env, EMCC_LOCAL_PORTS: "zlib=tree" } };
  p.emcc("--use-port=zlib a.c -o a.js", local);
  assert.equal(p.node("a.js").status, 0);
  p.write({ "tree/answer.c": "int answer(void) { return 0; }\n" });
  p.emcc("--use-port=zlib a.c -o a.js", local);
  assert.equal(p.node("a.js").status, 1);
});
