// Damaged inputs, inputs past the limits, a full disk, and crashes.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { runHarness } from "./support/browser.js";
import { project } from "./support/project.js";

const SOURCES = {
  "main.c": "int answer(void);\nint main(void) { return answer(); }\n",
  "answer.c": "int answer(void) { return 0; }\n",
};

test("a native or unreadable input is named, with what is wrong", (t) => {
  const p = project(t, { ...SOURCES, "empty.o": "", "notes.txt": "text", "bad.js": "f(", "folder/a": "" });
  p.emcc("-c main.c answer.c");
  p.succeed("cc", "-c answer.c -o native.o");
  p.succeed("ar", "rc libnative.a native.o");
  p.succeed("cc", "-shared answer.c -o libshared.so");
  const kiln = p.succeed("em-config", "EMSCRIPTEN_ROOT").stdout.trim() + "/kiln";
  p.succeed(kiln, "-cc1 -triple x86_64-linux-gnu -emit-llvm-bc answer.c -o bitcode.o");
  p.succeed(kiln, "-cc1 -triple wasm64 -emit-obj answer.c -o wide.o");
  fs.copyFileSync(p.path("answer.o"), p.path("gone.o"));
  p.succeed("emar", "rcT thin.a gone.o");
  fs.rmSync(p.path("gone.o"));
  const before = p.list();
  const isNative = "is x86_64 code, not WebAssembly\n.*host's compiler";
  for (const [input, message] of [
    ["empty.o", /empty\.o is empty/],
    ["notes.txt", /notes\.txt is neither an object/],
    ["/dev/zero", /\/dev\/zero is a device or a pipe/],
    ["thin.a", /thin\.a\(gone\.o\): No such file/],
    ["native.o", RegExp(`native\\.o ${isNative}`)],
    ["native.o -shared -o x.so", RegExp(`native\\.o ${isNative}`)],
    ["native.o -r -o x.o", RegExp(`native\\.o ${isNative}`)],
    ["bitcode.o", RegExp(`bitcode\\.o ${isNative}`)],
    ["wide.o", /memory64 is not supported yet\n.*wide\.o/],
    ["-L. -lnative", RegExp(`libnative\\.a\\(native\\.o\\) ${isNative}`)],
    ["-L. -lshared", RegExp(`libshared\\.so ${isNative}`)],
    ["answer.o --pre-js bad.js", /bad\.js:1: /],
    ["answer.o --post-js bad.js", /bad\.js:1: /],
    ["answer.o --js-library bad.js", /bad\.js:\d: /],
    ["answer.o --pre-js folder", /cannot read folder: Is a directory/],
  ]) {
    assert.match(p.emccError(`main.o ${input}`), message);
  }
  assert.deepEqual(p.list(), before);
  assert.match(p.emcc("main.o answer.o libnative.a").stderr, /warning: libnative\.a\(native\.o\)/);
});

test("an object or archive is named wherever it was cut off", (t) => {
  const p = project(t, { ...SOURCES, "inline.c": "#include <emscripten.h>\nEM_JS(int, answer, (), {});" });
  p.emcc("-c main.c answer.c");
  p.emcc("-c -flto inline.c");
  p.succeed("emar", "rc whole.a answer.o");
  for (const file of ["answer.o", "inline.o", "whole.a"]) {
    const whole = p.bytes(file);
    for (const size of [3, 6, 9, 30, 71, 100, whole.length >> 1, whole.length - 9]) {
      p.write({ cut: whole.subarray(0, size) });
      assert.match(p.emccError("main.o cut"), /^emcc: error: (cut is|cannot read cut)/, `${file} ${size}`);
    }
  }
});

test("each limit is enforced, and names the file", (t) => {
  const p = project(t, {
    ...SOURCES,
    self: "@other",
    other: "@./self",
    "self.js": '#include "self.js"',
    "self.c": '#include "self.c"',
    "deep.c": `int x = ${"(".repeat(100_000)}1${")".repeat(100_000)};`,
    huge: "",
    // Each names the next twice.
    ...Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`twice${n}`, `@twice${n + 1} `.repeat(2)])),
    twice40: "",
  });
  fs.truncateSync(p.path("huge"), 5 * 2 ** 30);
  p.emcc("-c main.c answer.c");
  for (const [input, message] of [
    ["@self", /response file \.\/self includes itself\n.*stands in other/],
    ["@twice0", /response file twice\d+ is one too many: the limit is 1000/],
    ["@/dev/zero", /\/dev\/zero: text is limited to 256MB/],
    ["--pre-js huge", /huge: text is limited to 256MB/],
    ["--js-library self.js", /self\.js includes itself/],
    ["self.c", /self\.c:1:10: error: #include nested too deeply/],
    ["deep.c -fno-caret-diagnostics", /deep\.c:1:\d+: fatal error: bracket nesting level exceeded maximum of 2048/],
    ["--embed-file huge", /with 'huge', the files pass the limit of 1GB/],
    ["--preload-file huge", /with 'huge', the files pass the limit of 2GB/],
  ]) {
    assert.match(p.emccError(`main.o answer.o ${input}`), message);
  }
});

test("code may nest as deeply as Clang allows", (t) => {
  const p = project(t, { "a.c": `int main(void) { return ${"(".repeat(2040)}7${")".repeat(2040)}; }` });
  p.emcc("a.c");
  assert.equal(p.node("a.out.js").status, 7);
});

test("a full disk names the file, and leaves no part of it", (t) => {
  const p = project(t, { ...SOURCES, "full/.keep": "", "empty.s": "" });
  p.emcc("-c main.c answer.c");
  assert.match(p.emccError("main.o answer.o -o /dev/full"), /cannot write \/dev\/full: No space left/);
  const limited = p.run("sh", ["-c", "ulimit -f 1; emcc main.o answer.o 2>&1 | cat"]);
  assert.match(limited.stdout, /cannot write .*: File too large/);

  const onFullDisk = (command) =>
    p.run("unshare", [
      ...["--map-root-user", "--mount", "sh", "-c"],
      `mount -t tmpfs -o size=16k none full && head -c 16384 /dev/zero >full/fill && ${command}; ls -A full`,
    ]);
  if (onFullDisk("true").stdout != "fill\n") return t.diagnostic("a full disk needs user namespaces");
  for (const [command, message] of [
    ["emcc -c main.c -o full/x.o", /full\/x\.o is full/],
    ["emcc -c empty.s -o full/x.o", /full\/x\.o is full/],
    ["emcc -c main.c -MD -MF full/x.d", /full\/x\.d is full/],
    ["emcc main.o answer.o -o full/x.js", /cannot write full\/x\.wasm: No space left/],
    ["emar rc full/x.a main.o", /cannot write full\/x\.a: .*No space left/],
    ["emstrip main.o -o full/x.o", /cannot write full\/x\.o: .*No space left/],
    ["TMPDIR=full emcc main.c answer.c", /is full\n.*TMPDIR/],
    ["truncate -s 8k full/fill && TMPDIR=full emcc main.o answer.o -Wl,--no-gc-sections", /TMPDIR/],
  ]) {
    const { stdout, stderr } = onFullDisk(command);
    assert.match(stderr, message, command);
    assert.equal(stdout, "fill\n", command);
  }
});

test("a crash inside Clang or LLD names the input, and a command that repeats it", (t) => {
  const p = project(t, { ...SOURCES, "a b.c": "#pragma clang __debug crash", "c.c": "#pragma clang __debug llvm_fatal_error" });
  p.emcc("-c main.c answer.c");
  for (const [args, activity] of [
    [["a b.c", "main.c"], "compiling a b.c"],
    [["-c", "c.c"], "compiling c.c"],
    // LLD 22 cannot write the relocations of a module that has a heap.
    [["main.c", "answer.o", "-Wl,--emit-relocs"], "linking main.c, answer.o"],
  ]) {
    const message = p.emccError(args);
    assert.ok(message.includes(`emcc: error: ${activity} ended with: `), message);
    const again = p.run("sh", ["-c", `cd / && ${/to reproduce it: (.*)/.exec(message)[1]}`]);
    assert.ok(again.stderr.includes(`${activity} ended with: `), again.stderr);
  }
});

test("the page names a .wasm or .data file that is cut off or missing", async (t) => {
  const p = project(t, SOURCES);
  p.emcc("main.c answer.c --preload-file main.c -o a.html");
  for (const file of ["a.wasm", "a.data"]) {
    const whole = p.bytes(file);
    for (const damage of [() => fs.truncateSync(p.path(file), 50), () => fs.rmSync(p.path(file))]) {
      damage();
      assert.match((await runHarness(p, "a.html")).error, RegExp(`cannot load \\S*${file}: `));
    }
    p.write({ [file]: whole });
  }
});
