#!/usr/bin/env node
// How a link's time and memory grow with ten times the objects, symbols or embedded bytes.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BIN } from "../tests/support/project.js";
import { Toolchain } from "./toolchain.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kiln-bench-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
const kiln = new Toolchain(BIN, path.join(folder, "kiln"), false);

/** @type {(name: string, contents: string | Buffer) => string} */
function write(name, contents) {
  fs.writeFileSync(path.join(kiln.folder, name), contents);
  return name;
}

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(sources: string[]) => string[]} */
function compile(sources) {
  kiln.execute("emcc", ["-c", `@${write("sources.txt", sources.join("\n"))}`]);
  return sources.map((source) => source.replace(/c$/, "o"));
}

/** @param {number} n */
const keptFunction = (n) => `__attribute__((used, retain)) int f${n}(int x) { return x * ${n}; }\n`;

/** @type {[name: string, count: number, inputs: (count: number) => string[]][]} */
const LOADS = [
  ["objects", 500, (count) => compile(upTo(count).map((n) => write(`${n}.c`, keptFunction(n))))],
  ["symbols", 3_000, (count) => compile([write("many.c", upTo(count).map(keptFunction).join(""))])],
  [
    "exports",
    2_000,
    (count) => [
      ...compile([write("many.c", upTo(count).map(keptFunction).join(""))]),
      `-sEXPORTED_FUNCTIONS=@${write("exports.txt", upTo(count).map((n) => `_f${n}`).join("\n"))}`,
    ],
  ],
  ["embedded bytes", 20e6, (count) => [`--embed-file=${write("data", Buffer.alloc(count, "kiln"))}`]],
];

const main = compile([write("main.c", '#include <stdio.h>\nint main(void) { return !fopen("data", "r"); }')]);
for (const [name, count, inputs] of LOADS) {
  const [small, large] = [count, 10 * count].map((size) => {
    const given = `@${write("link.txt", [...main, ...inputs(size)].join("\n"))}`;
    return ["-O0", "-O2"].map((level) => ({
      level,
      time: kiln.execute("emcc", [given, level]).milliseconds,
      memory: kiln.peakMemory("emcc", [given, level]),
    }));
  });
  for (const [index, { level, time, memory }] of large.entries()) {
    const [slower, larger] = [time / small[index].time, memory / small[index].memory];
    console.log(
      `${(10 * count).toLocaleString("en")} ${name} ${level}: ${Math.round(time)} ms, ` +
        `${slower.toFixed(1)}x a tenth's; ${Math.round(memory / 1024)} MB, ${larger.toFixed(1)}x`,
    );
  }
}
