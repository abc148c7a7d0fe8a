#!/usr/bin/env node
// Random C programs from Csmith must print the checksum that a 32-bit native build prints.

import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { REPOSITORY } from "../support/project.js";
import { DoesNotApply, run, runSuite } from "./runner.js";

/** About one in eight runs too long to be of use, which leaves over 500. */
const SEEDS = 600;
const FLAGS = ["-w", "-I/usr/include/csmith", "-Wno-incompatible-pointer-types", "a.c"];

execFileSync(path.join(REPOSITORY, "scripts/install-packages.sh"), ["csmith", "libcsmith-dev", "gcc-multilib"], {
  stdio: "inherit",
});

await runSuite("csmith", async () =>
  Array.from({ length: SEEDS }, (_, seed) => ({
    name: `seed-${seed}`,
    async run(folder) {
      await run("csmith", ["--seed", `${seed}`, "--output", "a.c"], folder);
      await run("cc", ["-m32", ...FLAGS, "-o", "native"], folder);
      // A limit on processor time, so that the machine's load does not choose the programs.
      const native = spawnSync("sh", ["-c", "ulimit -t 1 && exec ./native"], { cwd: folder, encoding: "utf8" });
      if (native.status !== 0) throw new DoesNotApply();
      for (const level of [["-O0"], ["-O2"], ["-Oz", "-flto"]]) {
        await run("emcc", [...level, ...FLAGS, "-o", "a.js"], folder);
        const output = await run(process.execPath, ["a.js"], folder);
        if (output != native.stdout) throw Error(`${level.join(" ")}: ${output}native: ${native.stdout}`);
      }
    },
  })),
);
