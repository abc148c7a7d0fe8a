#!/usr/bin/env node
// Compares Kiln with another emcc: build time, bytes and run time.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { CASES, SHUFFLED } from "./cases.js";
import { Toolchain } from "./toolchain.js";

const USAGE = `usage: bench/compare.js [--repeat N] [--kiln FOLDER] FOLDER [FILTER]

  FOLDER    holds the other emcc and em++
  FILTER    a regular expression for the cases to run, such as "size" or "run qsort"
  --repeat  how often each timing is taken; the median counts (default 5)
  --kiln    holds Kiln's commands (default build/bin)`;

/** @typedef {import("./cases.js").Case} Case */

/** @param {string} message */
function stop(message) {
  console.error(message);
  return process.exit(2);
}

function readCommandLine() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      repeat: { type: "string", default: "5" },
      kiln: { type: "string", default: path.join(import.meta.dirname, "../build/bin") },
    },
  });
  const [peer, filter = ""] = positionals;
  const repeat = Number(values.repeat);
  if (!peer || positionals.length > 2 || !(repeat >= 1)) stop(USAGE);
  for (const folder of [values.kiln, peer]) {
    if (!fs.existsSync(path.join(folder, "emcc"))) stop(`there is no emcc in ${folder}`);
  }
  const cases = CASES.filter((benchmark) => new RegExp(filter).test(nameOf(benchmark)));
  if (!cases.length) stop(`no case matches ${filter}; they are:\n${CASES.map(nameOf).join("\n")}`);
  return { kiln: values.kiln, peer, repeat, cases };
}

/** @param {Case} benchmark */
const nameOf = ({ measure, source, flags }) => [measure, path.basename(source), ...flags].join(" ");

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Builds and runs once with each toolchain, which also warms their caches.
 * @param {Case} benchmark
 * @param {Toolchain[]} toolchains
 */
function outputsAgree(benchmark, toolchains) {
  const [ours, theirs] = toolchains.map((toolchain) => {
    toolchain.build(benchmark);
    if (benchmark.flags.includes("-c")) toolchain.link(benchmark);
    const { output } = toolchain.run();
    return SHUFFLED.has(path.basename(benchmark.source)) ? `${output.split(/\s/).sort()}` : output;
  });
  return ours == theirs;
}

/**
 * @param {Case} benchmark
 * @param {Toolchain[]} toolchains
 * @param {number} repeat
 * @returns {number[]} a figure for each toolchain
 */
function measure(benchmark, toolchains, repeat) {
  if (benchmark.measure == "size") return toolchains.map((toolchain) => toolchain.bytes());
  // In turns, so that a change in the machine's load falls on both.
  const rounds = Array.from({ length: repeat }, () =>
    toolchains.map((toolchain) =>
      benchmark.measure == "build" ? toolchain.build(benchmark) : toolchain.run(),
    ),
  );
  return toolchains.map((_, index) => median(rounds.map((round) => round[index].milliseconds)));
}

/** @param {string[]} cells */
const printRow = (...[name, ...figures]) =>
  console.log(name.padEnd(30) + figures.map((figure) => figure.padStart(12)).join(""));

/**
 * @param {ReturnType<typeof readCommandLine>} request
 * @param {string} folder
 */
function compare({ kiln, peer, repeat, cases }, folder) {
  const toolchains = [
    new Toolchain(kiln, path.join(folder, "kiln"), false),
    new Toolchain(peer, path.join(folder, "peer"), true),
  ];
  console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
  printRow("", "Kiln", "other", "other/Kiln");

  /** @type {Record<string, number[]>} */
  const ratios = {};
  for (const benchmark of cases) {
    if (!outputsAgree(benchmark, toolchains)) {
      printRow(nameOf(benchmark), "outputs differ");
      process.exitCode = 1;
      continue;
    }
    const figures = measure(benchmark, toolchains, repeat);
    const unit = benchmark.measure == "size" ? "B" : "ms";
    const ratio = figures[1] / figures[0];
    (ratios[benchmark.measure] ??= []).push(ratio);
    const cells = figures.map((figure) => `${Math.round(figure).toLocaleString("en")} ${unit}`);
    printRow(nameOf(benchmark), ...cells, `${ratio.toFixed(2)}x`);
  }

  console.log();
  for (const [name, values] of Object.entries(ratios)) {
    const mean = values.reduce((product, value) => product * value) ** (1 / values.length);
    printRow(`${name}, geometric mean`, "", "", `${mean.toFixed(2)}x`);
  }
}

const request = readCommandLine();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kiln-bench-"));
try {
  compare(request, folder);
} finally {
  fs.rmSync(folder, { recursive: true });
}
