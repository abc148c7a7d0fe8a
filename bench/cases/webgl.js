// The programs of webgl/, which run in Chromium whatever the other cases run in.

import path from "node:path";
import { launchChromium } from "../../tests/support/launch.js";
import { runInChromium } from "../chromium.js";

/**
 * @typedef {import("../case.js").Case} Case
 * @typedef {import("../toolchain.js").Toolchain} Toolchain
 */

/** @param {Toolchain} toolchain */
async function run(toolchain) {
  const browser = await launchChromium(["--enable-precise-memory-info"]);
  try {
    return await runInChromium(browser, toolchain.folder, "out.js", []);
  } finally {
    await browser.close();
  }
}

/** @type {(file: string, flag: string) => Pick<Case, "name" | "prepare">} */
const program = (file, flag) => ({
  name: `WebGL ${file} ${flag}`,
  async prepare(toolchain) {
    toolchain.execute("emcc", [path.join(import.meta.dirname, "../webgl", file), flag, "-oout.js"]);
    return (await run(toolchain)).output;
  },
});

/** @type {(flag: string) => Case} */
const size = (flag) => ({
  ...program("triangle.c", flag),
  group: "size",
  unit: "B",
  repeat: 1,
  measure: (toolchain) => toolchain.bytes(),
});

/** @type {(file: string, group: string, unit: Case["unit"]) => Case} it prints its own figure */
const reported = (file, group, unit) => ({
  ...program(file, "-O2"),
  group,
  unit,
  repeat: 3,
  measure: async (toolchain) => Number((await run(toolchain)).errors),
});

/** @type {Case[]} */
export const CASES = [
  size("-O2"),
  size("-Oz"),
  reported("draws.c", "webgl-call", "ns"),
  reported("garbage.c", "webgl-garbage", "B"),
];
