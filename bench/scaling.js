#!/usr/bin/env node
// How a link's time and memory grow with ten times the objects, symbols or embedded bytes.
// Usage: bench/scaling.js [FILTER]. It fails where either grows more than twelve times.

import fs from "node:fs";
import path from "node:path";
import { BIN } from "../tests/support/project.js";
import { Toolchain, prepareWorkFolder } from "./toolchain.js";

const LIMIT = 12;
const ROUNDS = 3;
const kiln = new Toolchain(BIN, path.join(prepareWorkFolder(), "kiln"), false);

/** @type {(name: string, contents: string | Buffer) => string} */
function write(name, contents) {
  const file = path.join(kiln.folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
  return name;
}

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(number: number) => string} as long as the placeholder that it replaces */
const tagOf = (number) => `${number}`.padStart("SERIAL".length, "0");

/**
 * Objects that differ in their names and data. Compiling each would take far longer than the links.
 * @param {number} count
 * @param {string} source with SERIAL wherever they differ
 */
function objects(count, source) {
  kiln.execute("emcc", ["-c", "-O1", write("pattern.c", source)]);
  const pattern = fs.readFileSync(path.join(kiln.folder, "pattern.o"), "latin1");
  return upTo(count).map((n) =>
    write(`objects/${n}.o`, Buffer.from(pattern.replaceAll("SERIAL", tagOf(n)), "latin1")),
  );
}

const EACH = 100;

/** @type {(n: number) => string} a function that no optimiser merges with another */
const define = (n) => `char* f${n}_SERIAL(int x) { return "${n} SERIAL" + x; }\n`;

/** @type {(count: number) => string} functions that a constructor makes reachable */
const reachable = (count) => `${upTo(count).map(define).join("")}
  extern void* volatile sink;
  static void* table[] = {${upTo(count).map((n) => `f${n}_SERIAL`)}};
  __attribute__((constructor)) static void start(void) { sink = table; }`;

const IMPORTS = `#include <emscripten.h>
  ${upTo(EACH).map((n) => `EM_JS(void, j${n}_SERIAL, (), { console.log(${n}); });`).join("\n")}
  EMSCRIPTEN_KEEPALIVE void call_SERIAL(void) { ${upTo(EACH).map((n) => `j${n}_SERIAL();`).join("")} }`;

/** @type {[name: string, count: number, inputs: (count: number) => string[]][]} */
const LOADS = [
  ["objects", 2_000, (count) => objects(count, reachable(1))],
  ["symbols", 10_000, (count) => objects(count / EACH, reachable(EACH))],
  [
    "exports",
    5_000,
    (count) => {
      const names = upTo(count).map((n) => `_f${n % EACH}_${tagOf(Math.floor(n / EACH))}`);
      const list = write("exports.txt", ["_main", ...names].join("\n"));
      return [...objects(count / EACH, reachable(EACH)), `-sEXPORTED_FUNCTIONS=@${list}`];
    },
  ],
  ["EM_JS functions", 2_000, (count) => objects(count / EACH, IMPORTS)],
  ["embedded bytes", 20e6, (count) => [`--embed-file=${write("data", Buffer.alloc(count, "kiln"))}`]],
  [
    "embedded files",
    2_000,
    (count) => {
      for (const n of upTo(count)) write(`files/${n % EACH}/${n}`, `file ${n}`);
      return ["--embed-file=files"];
    },
  ],
];

/** @param {string[]} args */
function measureLink(args) {
  const rounds = upTo(ROUNDS).map(() => kiln.resourcesOf("emcc", args));
  return rounds.reduce((best, round) => (round.seconds < best.seconds ? round : best));
}

const MAIN = '#include <stdio.h>\nvoid* volatile sink;\nint main(void) { return !fopen("data", "r"); }';
kiln.execute("emcc", ["-c", write("main.c", MAIN)]);
for (const [name, count, inputs] of LOADS.filter(([name]) => name.match(process.argv[2] ?? ""))) {
  const [small, large] = [count, 10 * count].map((size) => {
    const given = `@${write("link.txt", ["main.o", ...inputs(size)].join("\n"))}`;
    return ["-O0", "-O2"].map((level) => ({ level, ...measureLink([given, level]) }));
  });
  for (const [index, { level, seconds, kilobytes }] of large.entries()) {
    const [slower, larger] = [seconds / small[index].seconds, kilobytes / small[index].kilobytes];
    console.log(
      `${(10 * count).toLocaleString("en")} ${name} ${level}: ${seconds.toFixed(2)} CPU s, ` +
        `${slower.toFixed(1)}x a tenth's; ${Math.round(kilobytes / 1024)} MB, ${larger.toFixed(1)}x`,
    );
    if (Math.max(slower, larger) > LIMIT) process.exitCode = 1;
  }
}
