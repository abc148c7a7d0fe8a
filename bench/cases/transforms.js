// Builds that Binaryen has to transform: -sASYNCIFY and -sWASM=0.

import fs from "node:fs";
import path from "node:path";

/** @typedef {import("../case.js").Case} Case */
/** @typedef {import("../toolchain.js").Toolchain} Toolchain */

/**
 * @param {string} group
 * @param {string} file relative to bench/
 * @param {string[]} flags
 * @returns {Record<"build" | "size" | "run" | "wait", Case>}
 */
function casesOf(group, file, ...flags) {
  const compiler = file.endsWith(".c") ? "emcc" : "em++";
  const source = path.join(import.meta.dirname, "..", file);
  /** @param {Toolchain} toolchain */
  const build = (toolchain) =>
    toolchain.execute(compiler, [source, ...flags, ...toolchain.roomFlags, "-oout.js"]).milliseconds;
  /** @param {Toolchain} toolchain */
  const bytes = (toolchain) =>
    flags.includes("-sWASM=0")
      ? fs.statSync(path.join(toolchain.folder, "out.js")).size
      : toolchain.bytes();
  /** @type {(kind: string, unit: Case["unit"], measure: Case["measure"]) => Case} */
  const measuring = (kind, unit, measure) => ({
    group: `${group}-${kind}`,
    name: `${path.basename(file)} ${flags.filter((flag) => !flag.startsWith("-s")).join(" ")}`,
    unit,
    measure,
    prepare(toolchain) {
      build(toolchain);
      return toolchain.run().output;
    },
  });
  return {
    build: measuring("build", "ms", build),
    size: { ...measuring("size", "B", bytes), repeat: 1 },
    run: measuring("run", "ms", (toolchain) => toolchain.run().milliseconds),
    wait: measuring("wait", "ns", (toolchain) => Number(toolchain.run().errors)),
  };
}

/** @type {(file: string, ...flags: string[]) => ReturnType<typeof casesOf>} */
const asyncify = (file, ...flags) => casesOf("asyncify", file, ...flags, "-sASYNCIFY");
/** @type {typeof asyncify} */
const fallback = (file, ...flags) => casesOf("fallback", file, ...flags, "-sWASM=0");

export const CASES = [
  ...[
    asyncify("blocking/waits.c", "-O2"),
    asyncify("blocking/scores.cpp", "-O2"),
    fallback("programs/hello.c", "-O2"),
    fallback("programs/table.c", "-Os"),
    fallback("programs/report.cpp", "-O2"),
    fallback("programs/report.cpp", "-Os"),
  ].flatMap(({ build, size }) => [build, size]),
  asyncify("blocking/waits.c", "-O2").wait,
  asyncify("blocking/waits.c", "-O2", "-DAWAITS").wait,
  fallback("workloads/qsort.c", "-O2").run,
  fallback("workloads/malloc-trees.c", "-O2").run,
];
