// The cost of calls from JavaScript, and the size of an embind hello.

import path from "node:path";

/**
 * @typedef {import("../case.js").Case} Case
 * @typedef {import("../toolchain.js").Toolchain} Toolchain
 */

/** @param {string} name */
const source = (name) => path.join(import.meta.dirname, "../calls", name);

const API = [source("api.cpp"), "-std=c++20"];
const EMBIND = [...API, source("embind.cpp"), "-lembind"];

/** The loops of calls/time.js that every kind of binding has. */
const LOOPS = [
  "integers",
  "short string in",
  "short string in and out",
  "1 MB string in",
  "1 MB string in and out",
  "1 MB accented in and out",
  "short array",
  "1 MB array",
];

/**
 * @param {string} kind
 * @param {string[]} loops
 * @param {(toolchain: Toolchain) => [string, ...string[]]} command
 * @returns {Case[]}
 */
function calls(kind, loops, command) {
  /** @type {Set<Toolchain>} */
  const built = new Set();
  /** @type {(toolchain: Toolchain, loop: string) => {output: string, errors: string}} */
  const time = (toolchain, loop) => toolchain.run(source("time.js"), `${kind}.mjs`, loop);
  return loops.map((name) => ({
    group: `call-${kind}`,
    name,
    unit: "ns",
    repeat: 3,
    prepare(toolchain) {
      const [program, ...args] = command(toolchain);
      // Emscripten's cwrap puts arguments on the stack, however long they are.
      const room = toolchain.isPeer ? [...toolchain.roomFlags, "-sSTACK_SIZE=8MB"] : [];
      if (!built.has(toolchain)) toolchain.execute(program, [...args, ...room, "-O2", `-o${kind}.mjs`]);
      built.add(toolchain);
      return time(toolchain, name).output;
    },
    measure: (toolchain) => Number(time(toolchain, name).errors),
  }));
}

/** @type {(level: string) => Case} */
const size = (level) => ({
  group: "size",
  name: `embind hello ${level}`,
  unit: "B",
  repeat: 1,
  prepare(toolchain) {
    toolchain.execute("em++", [source("hello.cpp"), level, "-lembind", "-oout.js"]);
    return toolchain.run().output;
  },
  measure: (toolchain) => toolchain.bytes(),
});

const CLASS_LOOPS = [...LOOPS, "doubles", "methods"];

/** @type {Case[]} */
export const CASES = [
  ...calls("embind", CLASS_LOOPS, () => ["em++", ...EMBIND]),
  // The other toolchain has no --bind-header, so its embind stands in.
  ...calls("header", CLASS_LOOPS, ({ isPeer }) => [
    "em++",
    ...(isPeer ? EMBIND : [...API, `--bind-header=${source("api.h")}`]),
  ]),
  ...calls("cwrap", LOOPS, () => ["emcc", source("cwrap.c"), "-sEXPORTED_RUNTIME_METHODS=cwrap"]),
  size("-O2"),
  size("-Oz"),
];
