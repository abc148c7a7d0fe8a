// What the programs in bench/programs may weigh: the script and the wasm together, in bytes.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { REPOSITORY, project } from "./support/project.js";

const LIMITS = [
  ["hello.c", { "-O2": 3_400, "-Oz": 2_900 }],
  ["format.c", { "-O2": 12_000, "-Oz": 8_700 }],
  ["file.c", { "-O2": 24_000, "-Oz": 17_500 }],
  ["simple.cpp", { "-O2": 36_000, "-Oz": 30_000 }],
  ["streams.cpp", { "-O2": 52_000, "-Oz": 42_000 }],
  // Half of what Emscripten 4.0.9 makes of them.
  ["convert.c", { "-O2": 18_400, "-Oz": 17_200 }],
  ["scan.c", { "-O2": 25_600, "-Oz": 24_300 }],
  ["sort.c", { "-O2": 14_100, "-Oz": 12_800 }],
  ["table.c", { "-O2": 8_800, "-Oz": 7_600 }],
  ["format.cpp", { "-O2": 185_000, "-Oz": 176_000 }, "-std=c++20"],
  ["fstream.cpp", { "-O2": 101_000, "-Oz": 96_000 }],
  ["names.cpp", { "-O2": 12_990, "-Oz": 12_290 }],
  ["report.cpp", { "-O2": 97_000, "-Oz": 93_000 }],
  ["wide.cpp", { "-O2": 114_000, "-Oz": 109_000 }],
];

for (const [name, limits, ...flags] of LIMITS) {
  for (const [level, limit] of Object.entries(limits)) {
    test(`${name} at ${level} is at most ${limit} bytes`, (t) => {
      const p = project(t);
      p.emcc([path.join(REPOSITORY, "bench/programs", name), level, ...flags, "-o", "out.js"]);
      const size = p.bytes("out.js").length + p.bytes("out.wasm").length;
      assert.ok(size <= limit, `it has ${size}`);
    });
  }
}
