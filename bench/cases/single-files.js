// Programs of one source file. To add one, add a file to programs/ (size) or workloads/ (run time).

import { readdirSync } from "node:fs";
import path from "node:path";
import { DEBUG_BUILDS } from "../case.js";

/**
 * @typedef {import("../case.js").Case} Case
 * @typedef {import("../toolchain.js").Toolchain} Toolchain
 */

const BENCH = path.dirname(import.meta.dirname);

/**
 * What the other toolchain needs besides, to do the same job.
 * @type {Record<string, string[]>}
 */
const PEER_FLAGS = {
  // std::random_shuffle left the standard in C++17.
  "simple.cpp": ["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
  "exceptions.cpp": ["-fexceptions"],
  "streams.cpp": ["-fexceptions"],
  "malloc.c": ["-sALLOW_MEMORY_GROWTH"],
};

/** @type {Record<string, string[]>} */
const PROGRAM_FLAGS = { "format.cpp": ["-std=c++20"], "std-format.cpp": ["-std=c++20"] };

/** Programs whose output the language leaves open; their words are compared in sorted order. */
const SHUFFLED = new Set(["simple.cpp"]);

/**
 * @param {string} file relative to bench/
 * @param {string} flag or several, with spaces between
 * @returns {Record<"build" | "buildMemory" | "size" | "run", Case>}
 */
function casesOf(file, flag) {
  const base = path.basename(file);
  const compiler = base.endsWith(".c") ? "emcc" : "em++";
  /** @param {Toolchain} toolchain */
  const buildArguments = (toolchain) => [
    path.join(BENCH, file),
    ...flag.split(" "),
    ...(PROGRAM_FLAGS[base] ?? []),
    ...((toolchain.isPeer && PEER_FLAGS[base]) || []),
    `-oout.${flag == "-c" ? "o" : "js"}`,
  ];
  /** @param {Toolchain} toolchain */
  const build = (toolchain) => toolchain.execute(compiler, buildArguments(toolchain)).milliseconds;
  /** @param {Toolchain} toolchain */
  function prepare(toolchain) {
    build(toolchain);
    if (flag == "-c") toolchain.execute(compiler, ["out.o", "-o", "out.js"]);
    const { output } = toolchain.run();
    return SHUFFLED.has(base) ? `${output.split(/\s/).sort()}` : output;
  }
  /** @param {Toolchain} toolchain */
  const runTime = async (toolchain) => (await toolchain.runInHost()).milliseconds;
  const shared = { name: `${base} ${flag}`, prepare };
  return {
    build: { ...shared, group: "build", unit: "ms", measure: build },
    buildMemory: {
      ...shared,
      group: "build-memory",
      unit: "KB",
      repeat: 1,
      measure: (toolchain) => toolchain.resourcesOf(compiler, buildArguments(toolchain)).kilobytes,
    },
    size: { ...shared, group: "size", unit: "B", repeat: 1, measure: (toolchain) => toolchain.bytes() },
    run: { ...shared, group: "run", unit: "ms", measure: runTime },
  };
}

/** @param {string} folder */
const sourcesIn = (folder) =>
  readdirSync(path.join(BENCH, folder))
    .filter((name) => /\.c(pp)?$/.test(name))
    .sort()
    .map((name) => `${folder}/${name}`);

export const CASES = [
  ...[
    casesOf("programs/hello.c", "-c"),
    casesOf("programs/hello.c", "-O0"),
    casesOf("programs/hello.c", "-O2"),
    casesOf("programs/streams.cpp", "-O0"),
    casesOf("programs/streams.cpp", "-O2"),
  ].flatMap(({ build, buildMemory }) => [build, buildMemory]),
  ...["hello.c", "streams.cpp"].flatMap((name) =>
    DEBUG_BUILDS.map((flags) => ({ ...casesOf(`programs/${name}`, flags).build, group: "debug-build" })),
  ),
  ...sourcesIn("programs").flatMap((file) => [casesOf(file, "-O2").size, casesOf(file, "-Oz").size]),
  { ...casesOf("programs/hello.c", "-O2").run, group: "start-up" },
  ...sourcesIn("workloads").map((file) => casesOf(file, "-O2").run),
];
