// Real programs, each from the upstream tarball of a Debian source package.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { filesMatching, unpackedSource, upstreamSource } from "../../tests/suites/sources.js";
import { DEBUG_BUILDS, sizeCases } from "../case.js";

/**
 * @typedef {import("../case.js").Case} Case
 * @typedef {import("../toolchain.js").Toolchain} Toolchain
 *
 * @typedef {object} Program
 * @property {string} name
 * @property {() => string[]} inputs the compiler's arguments: options, and then sources
 * @property {boolean} [isCxx]
 * @property {string[]} [args] to run it with
 * @property {RegExp} [compared] the part of its output that must agree, if not all
 */

/** @param {string} name */
const ours = (name) => path.join(import.meta.dirname, "../real", name);

/**
 * @param {string} root
 * @param {RegExp} sources
 * @param {string[]} headers their folders
 */
const library = (root, sources, ...headers) => [
  ...headers.map((folder) => `-I${path.join(root, folder)}`),
  ...filesMatching(root, sources).map((file) => path.join(root, file)),
];

const AMALGAMATE = `tar -xf "$1" --strip-components=1 &&
  ./configure --disable-tcl >/dev/null && make sqlite3.c >/dev/null`;

/** @type {Program} */
const SQLITE = {
  name: "SQLite",
  inputs: () => [
    "-DSQLITE_THREADSAFE=0",
    "-DSQLITE_OMIT_LOAD_EXTENSION",
    ...library(
      unpackedSource("sqlite3", "sqlite3-amalgamated", AMALGAMATE),
      /^(sqlite3|test\/speedtest1)\.c$/,
      ".",
    ),
  ],
  args: ["--memdb", "--size", "25", "--verify"],
  // The rest is timings.
  compared: /Verification Hash: .*/,
};

/** @type {Program[]} */
const PROGRAMS = [
  {
    name: "Lua",
    inputs: () => library(upstreamSource("lua5.4"), /^src\/(?!luac)\w+\.c$/),
    args: ["tables", "text", "arithmetic"].flatMap((script) => [
      "-e",
      // Lua takes an argument that starts with a comment's dashes for an option.
      `\n${fs.readFileSync(ours(`${script}.lua`), "utf8")}`,
    ]),
  },
  SQLITE,
  {
    name: "zlib",
    inputs: () => [...library(upstreamSource("zlib"), /^(?!gz)\w+\.c$/, "."), ours("zlib.c")],
  },
  {
    name: "zstd",
    inputs: () => [
      "-DZSTD_DISABLE_ASM",
      ...library(upstreamSource("libzstd"), /^lib\/(common|(de)?compress)\/\w+\.c$/, "lib"),
      ours("zstd.c"),
    ],
  },
  {
    name: "Box2D",
    isCxx: true,
    inputs: () => [
      ...library(upstreamSource("box2d"), /^src\/.*\.cpp$/, "include", "src"),
      ours("box2d.cpp"),
    ],
  },
];

/**
 * Compiles the program, unless that is done, and links it.
 * @param {Toolchain} toolchain
 * @param {Program} program
 * @param {string} level an -O flag, which may have a -g flag after it
 * @returns {number} the milliseconds that the link took
 */
function build(toolchain, { name, inputs, isCxx }, level) {
  const compiler = isCxx ? "em++" : "emcc";
  // Both kinds of debugging link the same objects.
  const compileFlags = level.replace("-gsource-map", "-g").split(" ");
  const objects = path.join(toolchain.folder, name + compileFlags.join(""));
  if (!fs.existsSync(objects)) {
    fs.mkdirSync(objects);
    toolchain.execute("env", ["-C", objects, compiler, "-w", "-c", ...compileFlags, ...inputs()]);
  }
  const files = fs.readdirSync(objects).map((file) => path.join(objects, file));
  const flags = [...level.split(" "), ...toolchain.roomFlags];
  return toolchain.execute(compiler, [...flags, ...files, "-oout.js"]).milliseconds;
}

/**
 * @param {Program} program
 * @returns {Case}
 */
function runCase(program) {
  const { name, args = [], compared = /[^]*/ } = program;
  /** @param {{output: string}} outcome */
  const comparable = ({ output }) => compared.exec(output)?.[0] ?? output;
  /** @param {Toolchain} toolchain */
  const runNatively = (toolchain) => toolchain.execute(`./${name}-native`, args);
  return {
    group: "real",
    name,
    unit: "ms",
    async prepare(toolchain) {
      build(toolchain, program, "-O2");
      const output = comparable(await toolchain.runInHost("out.js", ...args));
      if (!toolchain.isPeer && !fs.existsSync(path.join(toolchain.folder, `${name}-native`))) {
        const flags = ["-w", "-O2", ...program.inputs(), "-lm", `-o${name}-native`];
        toolchain.execute(program.isCxx ? "c++" : "cc", flags);
        assert.equal(output, comparable(runNatively(toolchain)));
      }
      return output;
    },
    measure: async (toolchain) => (await toolchain.runInHost("out.js", ...args)).milliseconds,
    measureNative: (toolchain) => runNatively(toolchain).milliseconds,
  };
}

/**
 * @param {string} level
 * @returns {Case}
 */
const relinkCase = (level) => ({
  group: "project-build",
  name: `SQLite relink ${level}`,
  unit: "ms",
  repeat: 3,
  prepare(toolchain) {
    build(toolchain, SQLITE, level);
    const { output } = toolchain.run("out.js", "--memdb", "--size", "1", "--verify");
    return SQLITE.compared?.exec(output)?.[0] ?? output;
  },
  measure: (toolchain) => build(toolchain, SQLITE, level),
});

/** @param {Program} program */
function casesOf(program) {
  const run = runCase(program);
  // Box2D's size is taken from its own build.
  return [run, ...(program.name == "Box2D" ? [] : sizeCases(program.name, run.prepare, "out.js"))];
}

export const CASES = [
  ...PROGRAMS.flatMap(casesOf),
  ...["-O0", "-O2"].map(relinkCase),
  ...DEBUG_BUILDS.map((flags) => ({ ...relinkCase(flags), group: "debug-build" })),
];
