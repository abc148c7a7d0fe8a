// One of the two toolchains under comparison, with a folder for its outputs.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export class Toolchain {
  /**
   * @param {string} bin the folder that holds emcc and em++
   * @param {string} folder
   * @param {boolean} isPeer
   */
  constructor(bin, folder, isPeer) {
    this.bin = path.resolve(bin);
    this.folder = folder;
    this.isPeer = isPeer;
    fs.mkdirSync(folder);
  }

  /**
   * @param {string} program
   * @param {string[]} args
   * @returns {{milliseconds: number, output: string}}
   */
  #execute(program, args) {
    const start = performance.now();
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      cwd: this.folder,
      maxBuffer: Infinity,
    });
    const milliseconds = performance.now() - start;
    if (status !== 0) throw Error(`${program} ${args.join(" ")} failed:\n${error ?? stderr}`);
    return { milliseconds, output: `${stdout}` };
  }

  /** @param {import("./cases.js").Case} benchmark */
  build({ source, flags, peerFlags }) {
    const compiler = path.join(this.bin, source.endsWith(".c") ? "emcc" : "em++");
    const output = flags.includes("-c") ? "out.o" : "out.js";
    return this.#execute(compiler, [source, ...flags, ...(this.isPeer ? peerFlags : []), "-o", output]);
  }

  /**
   * Links the object of the last build, so that it can be run.
   * @param {import("./cases.js").Case} benchmark
   */
  link(benchmark) {
    const compiler = path.join(this.bin, benchmark.source.endsWith(".c") ? "emcc" : "em++");
    this.#execute(compiler, ["out.o", "-o", "out.js"]);
  }

  run() {
    return this.#execute(process.execPath, ["out.js"]);
  }

  /** The size of the last build's script and wasm together. */
  bytes() {
    const size = (/** @type {string} */ name) => fs.statSync(path.join(this.folder, name)).size;
    return size("out.js") + size("out.wasm");
  }
}
