// Damaged inputs, a full disk, and builds that race or are killed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BIN, project } from "./support/project.js";

const SOURCES = {
  "main.c": "int answer(void);\nint main(void) { return answer(); }\n",
  "answer.c": "int answer(void) { return 0; }\n",
};

test("a damaged or native input is named, with what is wrong", (t) => {
  const p = project(t, { ...SOURCES, self: "@self", "empty.o": "", "notes.txt": "text", "bad.js": "f(" });
  p.emcc("-c main.c answer.c");
  p.succeed("emar", "rc whole.a answer.o");
  p.write({ "cut.o": p.bytes("answer.o").subarray(0, 100), "cut.a": p.bytes("whole.a").subarray(0, 200) });
  p.succeed("cc", "-c answer.c -o native.o");
  p.succeed("ar", "rc libnative.a native.o");
  p.succeed("cc", "-shared answer.c -o libshared.so");
  const before = p.list();
  const isNative = "is \\S+ code, not WebAssembly\n.*host's compiler";
  for (const [input, message] of [
    ["@self", /response file self: recursive/],
    ["cut.o", /cut\.o: /],
    ["cut.a", /cut\.a: truncated/],
    ["empty.o", /empty\.o is empty/],
    ["notes.txt", /notes\.txt is neither an object/],
    ["native.o", RegExp(`native\\.o ${isNative}`)],
    ["-L. -lnative", RegExp(`libnative\\.a\\(native\\.o\\) ${isNative}`)],
    ["-L. -lshared", RegExp(`libshared\\.so ${isNative}`)],
    ["answer.o --pre-js bad.js", /bad\.js:1: /],
    ["answer.o -o /dev/full", /cannot write \/dev\/full: No space left/],
  ]) {
    assert.match(p.emccError(`main.o ${input}`), message);
  }
  assert.deepEqual(p.list(), before);
  assert.match(p.emcc("main.o answer.o libnative.a").stderr, /warning: libnative\.a\(native\.o\)/);
});

test("builds that race for an empty cache, or are killed, leave it sound", async (t) => {
  const p = project(t, { "a.c": "#include <stdlib.h>\nint main(void) { return !malloc(1); }\n" });
  const env = { ...process.env, EM_CACHE: p.path("cache"), TMPDIR: p.folder };
  // The libraries without SIMD are built on first use.
  const start = (name) =>
    spawn(path.join(BIN, "emcc"), ["a.c", "-mno-simd128", "-o", `${name}.js`], {
      cwd: p.folder,
      env,
      stdio: "ignore",
    });
  for (const delay of [20, 60, 150, 400]) {
    const build = start("killed");
    const closed = once(build, "close");
    await setTimeout(delay);
    build.kill("SIGKILL");
    await closed;
  }
  const names = ["a", "b", "c", "d"];
  for (const status of await Promise.all(names.map((name) => once(start(name), "close")))) {
    assert.deepEqual(status, [0, null]);
  }
  for (const name of names) {
    assert.deepEqual(p.bytes(`${name}.wasm`), p.bytes("a.wasm"));
    p.output(`${name}.js`);
  }
});
