#!/usr/bin/env node
// Compares Kiln with another emcc: build time, bytes and run time.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../tests/support/launch.js";
import { loadCases } from "./case.js";
import { Toolchain, prepareWorkFolder } from "./toolchain.js";

const USAGE = `usage: bench/compare.js [--repeat N] [--chromium] [--kiln FOLDER] FOLDER [FILTER]

  FOLDER      holds the other emcc and em++
  FILTER      a regular expression for the cases to run, such as "^size" or "run qsort"
  --repeat    how often each timing is taken; the median counts (default 5)
  --chromium  times the groups run, real, start-up and time-to-main in Chromium instead of Node
  --kiln      holds Kiln's commands (default build/bin)`;

/** @typedef {import("./case.js").Case} Case */

/** @param {string} message */
function stop(message) {
  console.error(message);
  return process.exit(2);
}

/** @param {Case[]} known */
function readCommandLine(known) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      repeat: { type: "string", default: "5" },
      chromium: { type: "boolean" },
      kiln: { type: "string", default: path.join(import.meta.dirname, "../build/bin") },
    },
  });
  const [peer, filter = ""] = positionals;
  const repeat = Number(values.repeat);
  if (!peer || positionals.length > 2 || !(repeat >= 1)) stop(USAGE);
  for (const folder of [values.kiln, peer]) {
    if (!fs.existsSync(path.join(folder, "emcc"))) stop(`there is no emcc in ${folder}`);
  }
  const cases = known.filter((benchmark) => new RegExp(filter).test(nameOf(benchmark)));
  if (!cases.length) stop(`no case matches ${filter}; they are:\n${known.map(nameOf).join("\n")}`);
  return { kiln: values.kiln, inChromium: values.chromium, peer, repeat, cases };
}

/** @param {Case} benchmark */
const nameOf = ({ group, name }) => `${group} ${name}`;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {Case} benchmark
 * @param {Toolchain[]} toolchains
 * @param {number} repeat
 * @returns {Promise<number[]>} a figure for each toolchain, and then any native one
 */
async function measure(benchmark, toolchains, repeat) {
  const { measureNative } = benchmark;
  const takers = toolchains.map((toolchain) => () => benchmark.measure(toolchain));
  if (measureNative) takers.push(() => measureNative(toolchains[0]));
  const samples = takers.map(() => /** @type {number[]} */ ([]));
  // In turns, so that a change in the machine's load falls on both.
  for (let round = 0; round < Math.min(repeat, benchmark.repeat ?? repeat); round++) {
    for (const [index, take] of takers.entries()) samples[index].push(await take());
  }
  return samples.map(median);
}

/** @param {string[]} cells */
const printRow = (...[name, ...figures]) =>
  console.log(name.padEnd(44) + figures.map((figure) => figure.padStart(14)).join(""));

/**
 * @param {ReturnType<typeof readCommandLine>} request
 * @param {string} folder
 * @param {import("playwright-core").Browser} [browser]
 */
async function compare({ kiln, peer, repeat, cases }, folder, browser) {
  const toolchains = [
    new Toolchain(kiln, path.join(folder, "kiln"), false, browser),
    new Toolchain(peer, path.join(folder, "peer"), true, browser),
  ];
  const host = browser ? `Chromium ${browser.version()}` : `Node ${process.version}`;
  console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${host}\n`);
  const hasNative = cases.some((benchmark) => benchmark.measureNative);
  printRow("", "Kiln", "other", "other/Kiln", ...(hasNative ? ["native", "Kiln/native"] : []));

  /** @type {Record<string, number[]>} */
  const ratios = {};
  for (const benchmark of cases) {
    if ((await benchmark.prepare(toolchains[0])) != (await benchmark.prepare(toolchains[1]))) {
      printRow(nameOf(benchmark), "outputs differ");
      process.exitCode = 1;
      continue;
    }
    const figures = await measure(benchmark, toolchains, repeat);
    const ratio = figures[1] / figures[0];
    (ratios[benchmark.group] ??= []).push(ratio);
    const [ours, theirs, native] = figures.map((figure) => {
      const digits = { maximumFractionDigits: figure < 10 ? 1 : 0 };
      return `${figure.toLocaleString("en", digits)} ${benchmark.unit}`;
    });
    const toNative = native ? [native, `${(figures[0] / figures[2]).toFixed(2)}x`] : [];
    printRow(nameOf(benchmark), ours, theirs, `${ratio.toFixed(2)}x`, ...toNative);
  }

  console.log();
  for (const [name, values] of Object.entries(ratios)) {
    const mean = values.reduce((product, value) => product * value) ** (1 / values.length);
    printRow(`${name}, geometric mean`, "", "", `${mean.toFixed(2)}x`);
  }
}

const request = readCommandLine(await loadCases());
const folder = prepareWorkFolder();
const browser = request.inChromium ? await launchChromium() : undefined;
try {
  await compare(request, folder, browser);
} finally {
  await browser?.close();
}
