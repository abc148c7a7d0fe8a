// Programs with threads, in Node. The two rows of parallel.c give the gain from a second thread.

import path from "node:path";

/** @typedef {import("../case.js").Case} Case */

/**
 * @param {string} file in threads/
 * @param {string[]} flags
 * @returns {Case["prepare"]}
 */
const building = (file, ...flags) => (toolchain) => {
  const source = path.join(import.meta.dirname, "../threads", file);
  const common = ["-O2", "-pthread", "-sPTHREAD_POOL_SIZE=2", "-oout.js"];
  toolchain.execute("emcc", [source, ...common, ...flags]);
  return toolchain.run().output;
};

/** @type {(name: string, file: string, ...flags: string[]) => Case} */
const timed = (name, file, ...flags) => ({
  group: "threads",
  name,
  unit: "ms",
  prepare: building(file, ...flags),
  measure: (toolchain) => Number(toolchain.run().errors),
});

/** @type {Case[]} */
export const CASES = [
  timed("parallel.c, one thread", "parallel.c", "-DTHREADS=1"),
  timed("parallel.c, two threads", "parallel.c", "-DTHREADS=2"),
  timed("malloc from two threads", "malloc.c"),
  timed("files from a worker", "files.c"),
  {
    group: "size",
    name: "hello.c -O2 with threads",
    unit: "B",
    repeat: 1,
    prepare: building("hello.c"),
    measure: (toolchain) => toolchain.bytes(),
  },
];
