// One of the two toolchains under comparison, with a folder for its outputs.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { runInChromium } from "./chromium.js";

/** @typedef {{milliseconds: number, output: string, errors: string}} Outcome */

/** Installs what the benchmarks run, and makes a folder that goes when the process ends. */
export function prepareWorkFolder() {
  const install = path.join(import.meta.dirname, "../scripts/install-packages.sh");
  execFileSync(install, ["tcl", "time", "fonts-dejavu-core"], { stdio: "inherit" });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kiln-bench-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  return folder;
}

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
   * A command's processor time, and the most memory that any one of its processes held.
   * @param {string} program
   * @param {string[]} args
   */
  resourcesOf(program, args) {
    this.execute("time", ["--format=%U %S %M", "--output=resources.txt", program, ...args]);
    const figures = fs.readFileSync(path.join(this.folder, "resources.txt"), "utf8");
    const [user, system, kilobytes] = figures.split(" ").map(Number);
    return { seconds: user + system, kilobytes };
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
