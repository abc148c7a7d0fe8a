// Figures that a program prints on stderr, once a file of reporters/ is linked into it. To add a
// load for the allocator, add a file to heaps/.

import { readdirSync } from "node:fs";
import path from "node:path";

/** @typedef {import("../case.js").Case} Case */

/** @param {string} file */
const inBench = (file) => path.join(import.meta.dirname, "..", file);

/**
 * @param {string} file
 * @param {string} reporter
 * @param {(toolchain: import("../toolchain.js").Toolchain) => string[]} flags
 * @returns {Pick<Case, "name" | "prepare" | "measure">}
 */
const reporting = (file, reporter, flags = () => []) => ({
  name: path.basename(file),
  async prepare(toolchain) {
    const sources = [inBench(file), inBench(`reporters/${reporter}`)];
    const [compiler, ...options] = file.endsWith(".c") ? ["emcc"] : ["em++", "-fexceptions"];
    toolchain.execute(compiler, ["-O2", ...options, ...sources, ...flags(toolchain), "-oout.js"]);
    return (await toolchain.runInHost()).output;
  },
  measure: async (toolchain) => Number((await toolchain.runInHost()).errors),
});

/** @type {(file: string) => Case} */
const timeToMain = (file) => ({ ...reporting(file, "start.c"), group: "time-to-main", unit: "ms" });

/** @type {(file: string) => Case} */
const heapSize = (file) => ({
  ...reporting(file, "heap.c", (toolchain) => ["-sEXIT_RUNTIME", ...toolchain.roomFlags]),
  group: "heap",
  unit: "B",
  repeat: 1,
});

export const CASES = [
  ...["hello.c", "file.c", "streams.cpp"].map((name) => timeToMain(`programs/${name}`)),
  ...readdirSync(inBench("heaps")).map((name) => heapSize(`heaps/${name}`)),
  ...["malloc.c", "malloc-trees.c"].map((name) => heapSize(`workloads/${name}`)),
];
