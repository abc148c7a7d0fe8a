// The spellings and values of -s settings.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BIN, REPOSITORY, project } from "./support/project.js";
import { seededRandom } from "./support/random.js";

const EMPTY = { "a.c": "int main(void) {}" };

/** What LLD is told for these arguments. */
const linkCommand = (p, args) => p.emcc(["a.c", "-###", ...args]).stderr.match(/wasm-ld .*/)[0];

test("every spelling of a setting means the same", (t) => {
  const p = project(t, { ...EMPTY, size: "\ufeff128kb\r\n" });
  for (const args of [
    ["-sSTACK_SIZE=131072"],
    ["-s", "STACK_SIZE=128KB"],
    ["-s STACK_SIZE=128kb"],
    ["-s", "TOTAL_STACK='128Kb'"],
    ["-sSTACK_SIZE=0x20000"],
    ["-sSTACK_SIZE=@size"],
    ["-sSTACK_SIZE=1mb", "-s", "-sSTACK_SIZE=128k"],
  ]) {
    assert.match(linkCommand(p, args), / stack-size=131072 /, `${args}`);
  }
  for (const [flag, grows] of [
    ["-sALLOW_MEMORY_GROWTH", true],
    ["-sALLOW_MEMORY_GROWTH=0", false],
    ["-sNO_ALLOW_MEMORY_GROWTH", false],
    ["-sNO_ALLOW_MEMORY_GROWTH=0", true],
  ]) {
    assert.equal(linkCommand(p, [flag]).includes("--no-growable-memory"), !grows, flag);
  }
  assert.match(linkCommand(p, ["-sRESERVED_FUNCTION_POINTERS=20"]), /--growable-table/);
});

test("a list reads the same in any of its forms (seeded)", (t) => {
  const p = project(t, EMPTY);
  const random = seededRandom(1);
  const pick = (...choices) => choices[random(choices.length)];
  for (let round = 0; round < 150; round++) {
    const names = Array.from({ length: random(5) }, () => `fn${random(1000)}`);
    const quote = pick("", "'", '"');
    const separator = pick(",", ", ", " , ", ",\n  ", "\n", "\r\n", "\r\n\r\n");
    let text = names.map((name) => `${quote}_${name}${quote}`).join(separator);
    if (random(2)) text = `[${pick("", " ", "\n")}${text}${pick("", " ", "\n")}]`;
    p.write({ list: pick("", "\ufeff") + text + pick("", "\n", "\r\n") });
    const command = linkCommand(p, [`-sEXPORTED_FUNCTIONS=${pick(text, "@list")}`]);
    assert.deepEqual(command.match(/(?<=--export=)fn\d+/g) ?? [], names, JSON.stringify(text));
  }
});

test("no jumble of arguments crashes the driver (seeded)", (t) => {
  const p = project(t, EMPTY);
  const random = seededRandom(2);
  const starts = ["-s", "-sNO_", "-sSTACK_SIZE=", "-sENVIRONMENT=", "-O", "-Wl,", "--minify", "-x", "@", ""];
  const parts = ["", "[", "]", "'", '"', ",", "=", "-1", "9".repeat(19), "gb", "WASM", "é", " ", "{}"];
  for (let round = 0; round < 300; round++) {
    const args = Array.from({ length: 1 + random(3) }, () =>
      [starts, parts, parts].map((list) => list[random(list.length)]).join(""),
    );
    const { status, stderr } = p.run("emcc", ["a.c", "-###", ...args]);
    assert.ok(status == 0 || (status == 1 && stderr.includes("error: ")), JSON.stringify(args));
  }
});

test("memory settings reach the module", (t) => {
  const p = project(t, {
    "a.c": `#include <stdio.h>
      #include <stdlib.h>
      extern char __global_base;
      int main(void) {
        printf("%zu %zu", __builtin_wasm_memory_size(0) / 16, (size_t)&__global_base);
        int blocks = 0;
        while (blocks < 100 && malloc(1 << 20)) blocks++;
        printf(" %d\\n", blocks / 8 * 8);
      }`,
  });
  const run = (flags) => (p.emcc(`a.c ${flags}`), p.output("a.out.js").trim());
  assert.equal(run("-sTOTAL_MEMORY=32MB"), "32 1048576 96");
  assert.equal(run("-sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH=0"), "32 1048576 24");
  assert.equal(run("-sINITIAL_HEAP=4MB -sWASM_MEM_MAX=20MB -sSTACK_SIZE=2MB"), "6 2097152 16");
  assert.equal(run("-sGLOBAL_BASE=1024 -sSTACK_SIZE=64KB"), "16 66560 96");
});

test("obsolete options draw one warning, at link, and errors under STRICT", (t) => {
  const p = project(t, EMPTY);
  const old = "--memory-init-file 0 --llvm-lto 1 --no-heap-copy -s PRECISE_F32=1 -sDEMANGLE_SUPPORT";
  const quiet = "--closure 1 --closure=1 -sNODEJS_CATCH_EXIT=0 -sMAIN_MODULE=0 -Wno-experimental";
  assert.equal(p.emcc(`-c a.c ${old} ${quiet} -sASYNCIFY -sSTACK_SIZE=1MB -lfoo`).stderr, "");
  assert.equal(p.emcc(`a.o ${quiet}`).stderr, "");
  assert.match(p.emcc(`a.o ${old}`).stderr, /^emcc: warning: .*--llvm-lto 1.*PRECISE_F32=1\n$/);
  assert.match(p.emccError(`a.o ${old} -sSTRICT`), /STRICT refuses .*--no-heap-copy/);
});

test("what is not built is refused by name", (t) => {
  const p = project(t, EMPTY);
  for (const flag of ["-sLZ4=1", "--proxy-to-worker", "-sENVIRONMENT=shell"]) {
    assert.ok(p.emccError(`a.c ${flag}`).includes(`${flag} is not supported yet`), flag);
  }
  assert.deepEqual(p.list(), ["a.c"]);
});

test("docs/settings.md is what the table says", (t) => {
  const kiln = fs.realpathSync(path.join(BIN, "emcc"));
  assert.equal(
    fs.readFileSync(path.join(REPOSITORY, "docs/settings.md"), "utf8"),
    project(t).succeed(kiln, "settings-reference").stdout,
    "run: build/lib/kiln/kiln settings-reference > docs/settings.md",
  );
});
