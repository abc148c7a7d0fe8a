#!/usr/bin/env node
// Threads under load: zstd and xz in Node and in Chromium, and many runs of a stress test.
// Also LTO, which needs a variant of the system libraries that no other test does.

import assert from "node:assert/strict";
import path from "node:path";
import { REPOSITORY } from "../support/project.js";
import { run, runSuite, scratchFolder } from "./runner.js";
import { filesMatching, upstreamSource } from "./sources.js";

const STRESS_RUNS = 200;

/** @param {string} name */
const ours = (name) => path.join(REPOSITORY, "tests/threads", name);

/**
 * Gives a function that builds a program once, and resolves to its script.
 * @param {(folder: string) => Promise<string[]>} findInputs
 */
function program(findInputs) {
  /** @type {Promise<string> | undefined} */
  let script;
  async function build() {
    const folder = scratchFolder();
    await run("emcc", ["-O2", "-pthread", ...(await findInputs(folder)), "-o", "a.js"], folder);
    return path.join(folder, "a.js");
  }
  return () => (script ??= build());
}

const zstd = program(async () => {
  const library = path.join(upstreamSource("libzstd"), "lib");
  const sources = filesMatching(library, /^(common|(de)?compress)\/\w+\.c$/);
  const flags = ["-DZSTD_MULTITHREAD", "-DZSTD_DISABLE_ASM", `-I${library}`];
  return [...flags, ...sources.map((file) => path.join(library, file)), ours("zstd.c")];
});

const xz = program(async (folder) => {
  const root = upstreamSource("xz-utils");
  await run("emcmake", ["cmake", root, "-DCMAKE_C_FLAGS=-pthread"], folder);
  await run("cmake", ["--build", ".", "--target", "liblzma"], folder);
  return [`-I${root}/src/liblzma/api`, ours("xz.c"), "liblzma.a"];
});

const stress = program(async () => [ours("posix.c")]);
const posixWithLto = program(async () => ["-flto", ours("posix.c")]);
const standardWithLto = program(async () => ["-flto", "-std=c++20", ours("standard.cpp")]);

/**
 * @param {string} name
 * @param {() => Promise<string>} build
 * @param {string[]} runner the command that runs a script
 * @param {string[]} args
 * @returns {import("./runner.js").Case}
 */
const printsDone = (name, build, [command, ...options], ...args) => ({
  name,
  async run(folder) {
    assert.equal(await run(command, [...options, await build(), ...args], folder), "done\n");
  },
});

const NODE = [process.execPath];
const CHROMIUM = ["emrun", "--headless"];

await runSuite("threads", async () => [
  printsDone("zstd/node", zstd, NODE),
  printsDone("zstd/chromium", zstd, CHROMIUM),
  printsDone("xz/node", xz, NODE),
  printsDone("xz/chromium", xz, CHROMIUM),
  printsDone("lto/posix", posixWithLto, NODE, "stress"),
  printsDone("lto/standard", standardWithLto, NODE),
  ...Array.from({ length: STRESS_RUNS }, (_, index) =>
    printsDone(`stress/${index}`, stress, NODE, "stress"),
  ),
]);
