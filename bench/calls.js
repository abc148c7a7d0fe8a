#!/usr/bin/env node
// Compares the cost of calls from JavaScript with another emcc's, and the size of an embind hello.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Toolchain } from "./toolchain.js";

const USAGE = "usage: bench/calls.js FOLDER, where FOLDER holds the other em++";
const ROUNDS = 3;

/** @param {string} name */
const source = (name) => path.join(import.meta.dirname, "calls", name);

const COMMON = [source("api.cpp"), "-std=c++20", "-O2"];
const CWRAP = [source("cwrap.c"), "-O2", "-sEXPORTED_RUNTIME_METHODS=cwrap", "-o", "cwrap.mjs"];
const EMBIND = [...COMMON, source("embind.cpp"), "-lembind", "-o", "embind.mjs"];
/** Its cwrap puts arguments on the stack, however long they are. */
const PEER_FLAGS = ["-sSTACK_SIZE=8MB", "-sALLOW_MEMORY_GROWTH"];

/** @param {string[]} cells */
const printRow = (...[name, ...figures]) =>
  console.log(name.padEnd(26) + figures.map((figure) => figure.padStart(14)).join(""));

/** @type {(value: number, unit: string) => string} */
const show = (value, unit) =>
  `${value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;

/**
 * Prints each row's figures, and how many times the first is as large as each other.
 * @type {(name: string, unit: string, figures: number[]) => void}
 */
const printComparison = (name, unit, [theirs, ...ours]) =>
  printRow(
    name,
    show(theirs, unit),
    ...ours.flatMap((each) => [show(each, unit), `${(theirs / each).toFixed(2)}x`]),
  );

/**
 * @param {string} style
 * @param {[string, Toolchain, string][]} builds a title, toolchain and module; the other's first
 */
function compareCalls(style, builds) {
  // In turns, so that a change in the machine's load falls on all.
  const rounds = Array.from({ length: ROUNDS }, () =>
    builds.map(([, toolchain, file]) =>
      JSON.parse(toolchain.run(source("time.js"), file, style).output),
    ),
  );
  if (new Set(rounds.flat().map(({ results }) => `${results}`)).size > 1)
    throw Error("the results differ");

  printRow("", builds[0][0], ...builds.slice(1).flatMap(([title]) => [title, "other/Kiln"]));
  for (const [row, [name]] of rounds[0][0].times.entries()) {
    const best = builds.map((_, index) =>
      Math.min(...rounds.map((round) => round[index].times[row][1])),
    );
    printComparison(name, "ns", best);
  }
  console.log();
}

/** @type {(kiln: Toolchain, peer: Toolchain) => void} */
function compare(kiln, peer) {
  peer.execute("em++", [...EMBIND, ...PEER_FLAGS]);
  peer.execute("emcc", [...CWRAP, ...PEER_FLAGS]);
  kiln.execute("em++", EMBIND);
  kiln.execute("emcc", CWRAP);
  kiln.execute("em++", [...COMMON, `--bind-header=${source("api.h")}`, "-o", "header.mjs"]);

  console.log(`${os.cpus()[0].model}, Node ${process.version}\n`);
  compareCalls("bindings", [
    ["other embind", peer, "embind.mjs"],
    ["embind", kiln, "embind.mjs"],
    ["--bind-header", kiln, "header.mjs"],
  ]);
  compareCalls("cwrap", [
    ["other cwrap", peer, "cwrap.mjs"],
    ["cwrap", kiln, "cwrap.mjs"],
  ]);

  printRow("", "other", "Kiln", "other/Kiln");
  for (const level of ["-O2", "-Oz"]) {
    const sizes = [peer, kiln].map((toolchain) => {
      toolchain.execute("em++", [source("hello.cpp"), level, "-lembind", "-o", "out.js"]);
      return toolchain.bytes();
    });
    printComparison(`embind hello ${level}`, "B", sizes);
  }
}

const [peerBin, ...rest] = process.argv.slice(2);
if (!peerBin || rest.length || !fs.existsSync(path.join(peerBin, "em++"))) {
  console.error(USAGE);
  process.exit(2);
}
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kiln-bench-"));
try {
  compare(
    new Toolchain(path.join(import.meta.dirname, "../build/bin"), path.join(folder, "kiln"), false),
    new Toolchain(peerBin, path.join(folder, "peer"), true),
  );
} finally {
  fs.rmSync(folder, { recursive: true });
}
