// A scratch folder in which a test writes sources, runs Kiln's commands and runs the results.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const REPOSITORY = path.join(import.meta.dirname, "../..");
export const BIN = process.env.KILN_BIN ?? path.join(REPOSITORY, "build/bin");

/** Long enough for a first build of a library variant; it only stops a hang. */
const TIMEOUT = 900_000;

/**
 * @typedef {object} RunOptions
 * @property {string | Uint8Array} [input] for stdin
 * @property {Record<string, string>} [env] added to the environment
 *
 * @typedef {object} Result
 * @property {number | null} status
 * @property {string} stdout
 * @property {string} stderr
 * @property {Buffer} stdoutBytes
 */

/**
 * @param {string | string[]} args a string is split at spaces
 * @returns {string[]}
 */
const toArguments = (args) => (typeof args == "string" ? args.split(/\s+/).filter(Boolean) : args);

export class Project {
  /** @param {import("node:test").TestContext} test */
  constructor(test) {
    this.test = test;
    this.folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "kiln-test-")));
    test.after(() => fs.rmSync(this.folder, { recursive: true, force: true }));
  }

  /** @param {string} name */
  path(name) {
    return path.resolve(this.folder, name);
  }

  /** @param {Record<string, string | Uint8Array>} files contents by name */
  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), contents);
    }
    return this;
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  /** @param {string} name */
  bytes(name) {
    return fs.readFileSync(this.path(name));
  }

  /** @param {string} name */
  exists(name) {
    return fs.existsSync(this.path(name));
  }

  /** The names in a folder, sorted. */
  list(folder = ".") {
    return fs.readdirSync(this.path(folder)).sort();
  }

  /**
   * Runs any program in the folder, with Kiln's commands first on PATH. It may fail.
   * @param {string} program
   * @param {string | string[]} args
   * @param {RunOptions} options
   * @returns {Result}
   */
  run(program, args = [], { input, env } = {}) {
    const { status, stdout, stderr, error } = spawnSync(program, toArguments(args), {
      cwd: this.folder,
      env: { ...process.env, PATH: BIN + path.delimiter + process.env.PATH, ...env },
      input,
      maxBuffer: Infinity,
      timeout: TIMEOUT,
    });
    // A program may end without reading all of its input.
    if (error && /** @type {NodeJS.ErrnoException} */ (error).code != "EPIPE") throw error;
    return { status, stdout: `${stdout}`, stderr: `${stderr}`, stdoutBytes: stdout };
  }

  /**
   * As `run`, for a program that has to succeed.
   * @type {Project["run"]}
   */
  succeed(program, args = [], options = {}) {
    const result = this.run(program, args, options);
    const command = [program, ...toArguments(args)].join(" ");
    assert.equal(result.status, 0, `${command} failed:\n${result.stdout}${result.stderr}`);
    return result;
  }

  /**
   * Runs `emcc`, which has to succeed.
   * @param {string | string[]} args
   * @param {RunOptions} [options]
   */
  emcc(args, options) {
    return this.succeed(path.join(BIN, "emcc"), args, options);
  }

  /**
   * Runs `emcc`, which has to fail.
   * @param {string | string[]} args
   * @returns {string} what it said
   */
  emccError(args) {
    const { status, stderr } = this.run(path.join(BIN, "emcc"), args);
    assert.equal(status, 1, `emcc ${toArguments(args).join(" ")} should fail:\n${stderr}`);
    return stderr;
  }

  /**
   * Runs Node, which may fail.
   * @param {string | string[]} args
   * @param {RunOptions} [options]
   */
  node(args, options) {
    return this.run(process.execPath, args, options);
  }

  /**
   * Runs Node, which has to succeed.
   * @param {string | string[]} args
   * @param {RunOptions} [options]
   * @returns {string} its stdout
   */
  output(args, options) {
    return this.succeed(process.execPath, args, options).stdout;
  }
}

/**
 * A folder holding these files, removed when the test ends.
 * @param {import("node:test").TestContext} test
 * @param {Record<string, string | Uint8Array>} files
 */
export const project = (test, files = {}) => new Project(test).write(files);
