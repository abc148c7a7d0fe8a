// One of the two toolchains under comparison, with a folder for its outputs.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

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
   * Runs a program in the folder, with this toolchain's commands first on PATH.
   * @param {string} program
   * @param {string[]} args
   * @returns {{milliseconds: number, output: string}}
   */
  execute(program, args) {
    const env = { ...process.env, PATH: this.bin + path.delimiter + process.env.PATH };
    const start = performance.now();
    const { status, stdout, stderr, error } = spawnSync(program, args, {
      cwd: this.folder,
      env,
      maxBuffer: Infinity,
    });
    const milliseconds = performance.now() - start;
    if (status !== 0) throw Error(`${program} ${args.join(" ")} failed:\n${error ?? stderr}`);
    return { milliseconds, output: `${stdout}` };
  }

  /**
   * The most memory, in KB, that any one process of a command held.
   * @param {string} program
   * @param {string[]} args
   */
  peakMemory(program, args) {
    this.execute("time", ["--format=%M", "--output=peak.txt", program, ...args]);
    return Number(fs.readFileSync(path.join(this.folder, "peak.txt"), "utf8"));
  }

  /**
   * @param {string} script
   * @param {string[]} args
   */
  run(script = "out.js", ...args) {
    return this.execute(process.execPath, [script, ...args]);
  }

  /**
   * The size of a program's script and wasm together.
   * @param {string} script
   * @param {boolean} gzipped
   */
  bytes(script = "out.js", gzipped = false) {
    const size = (/** @type {string} */ name) => {
      const contents = fs.readFileSync(path.join(this.folder, name));
      return (gzipped ? gzipSync(contents) : contents).length;
    };
    return size(script) + size(script.replace(/(\.js)?$/, ".wasm"));
  }
}
