// What is measured. To add a case, add a file to programs/ or workloads/; both folders are read.

import { readdirSync } from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Case
 * @property {"build" | "size" | "run"} measure
 * @property {string} source
 * @property {string[]} flags for both toolchains
 * @property {string[]} peerFlags what the other toolchain needs besides, to do the same job
 */

/** @type {Record<string, string[]>} */
const PEER_FLAGS = {
  // std::random_shuffle left the standard in C++17.
  "simple.cpp": ["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
  "exceptions.cpp": ["-fexceptions"],
  "malloc.c": ["-sALLOW_MEMORY_GROWTH"],
};

/** @type {Record<string, string[]>} */
const PROGRAM_FLAGS = { "format.cpp": ["-std=c++20"] };

/** Programs whose output the language leaves open; their words are compared in sorted order. */
export const SHUFFLED = new Set(["simple.cpp"]);

/**
 * @param {Case["measure"]} measure
 * @param {string} file relative to this folder
 * @param {string[]} flags
 * @returns {Case}
 */
const makeCase = (measure, file, ...flags) => ({
  measure,
  source: path.join(import.meta.dirname, file),
  flags: [...flags, ...(PROGRAM_FLAGS[path.basename(file)] ?? [])],
  peerFlags: PEER_FLAGS[path.basename(file)] ?? [],
});

/** @param {string} folder */
const sourcesIn = (folder) =>
  readdirSync(path.join(import.meta.dirname, folder))
    .sort()
    .map((name) => `${folder}/${name}`);

export const CASES = [
  makeCase("build", "programs/hello.c", "-c"),
  makeCase("build", "programs/hello.c", "-O0"),
  makeCase("build", "programs/hello.c", "-O2"),
  makeCase("build", "programs/streams.cpp", "-O0"),
  makeCase("build", "programs/streams.cpp", "-O2"),
  ...sourcesIn("programs").flatMap((file) => [
    makeCase("size", file, "-O2"),
    makeCase("size", file, "-Oz"),
  ]),
  makeCase("run", "programs/hello.c", "-O2"),
  ...sourcesIn("workloads").map((file) => makeCase("run", file, "-O2")),
];
