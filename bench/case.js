// What every module of cases/ exports as CASES. To add a kind of benchmark, add a module there.

/**
 * @typedef {import("./toolchain.js").Toolchain} Toolchain
 *
 * @typedef {object} Case
 * @property {string} group such as "build" or "size"; each gets a geometric mean
 * @property {string} name
 * @property {"ms" | "ns" | "B" | "KB"} unit less is better
 * @property {(toolchain: Toolchain) => string | Promise<string>} prepare builds and runs once, which
 *   also warms the caches, and returns what the toolchains have to agree on
 * @property {(toolchain: Toolchain) => number | Promise<number>} measure
 * @property {(toolchain: Toolchain) => number} [measureNative] the same for a native build; it is
 *   given Kiln's toolchain
 * @property {number} [repeat] at most this often, for what is slow or never varies
 */

import fs from "node:fs";
import path from "node:path";

/** The flags that the group debug-build times. */
export const DEBUG_BUILDS = ["-O0 -g", "-O2 -g", "-O0 -gsource-map", "-O2 -gsource-map"];

/** @returns {Promise<Case[]>} */
export async function loadCases() {
  const files = fs.readdirSync(path.join(import.meta.dirname, "cases")).sort();
  const modules = await Promise.all(files.map((file) => import(`./cases/${file}`)));
  return modules.flatMap(({ CASES }) => CASES).sort((a, b) => a.group.localeCompare(b.group));
}

/**
 * The bytes of a program that is made of a library, as they are and gzipped.
 * @param {string} name
 * @param {Case["prepare"]} prepare
 * @param {string} script
 * @returns {Case[]}
 */
export const sizeCases = (name, prepare, script) =>
  [false, true].map((gzipped) => ({
    group: "project-size",
    name: gzipped ? `${name}, gzipped` : name,
    unit: "B",
    repeat: 1,
    prepare,
    measure: (toolchain) => toolchain.bytes(script, gzipped),
  }));
