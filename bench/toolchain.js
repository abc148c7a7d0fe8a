// One of the two toolchains under comparison, with a folder for its outputs.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { runInChromium } from "./chromium.js";

/** @typedef {{milliseconds: number, output: string, errors: string}} Outcome */

export class Toolchain {
  /**
   * @param {string} bin the folder that holds emcc and em++
   * @param {string} folder
   * @param {boolean} isPeer
   * @param {import("playwright-core").Browser} [browser] for `runInHost`
   */
  constructor(bin, folder, isPeer, browser) {
    this.bin = path.resolve(bin);
    this.folder = folder;
    this.isPeer = isPeer;
    this.browser = browser;
    /** What gives a program the stack and the heap that it has by default with Kiln. */
    this.roomFlags = isPeer ? ["-sALLOW_MEMORY_GROWTH", "-sSTACK_SIZE=1MB"] : [];
    fs.mkdirSync(folder);
  }

  /**
   * Runs a program in the folder, with this toolchain's commands first on PATH.
   * @param {string} program
   * @param {string[]} args
   * @returns {Outcome}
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
    return { milliseconds, output: `${stdout}`, errors: `${stderr}` };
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
   * As `run`, but in Chromium if that was asked for.
   * @param {string} script
   * @param {string[]} args
   */
  async runInHost(script = "out.js", ...args) {
    const { browser, folder } = this;
    return browser ? runInChromium(browser, folder, script, args) : this.run(script, ...args);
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
