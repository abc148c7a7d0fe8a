// Runs an outside test suite and compares its failures with a checked-in list.

import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { BIN, REPOSITORY } from "../support/project.js";

/**
 * @typedef {object} Case
 * @property {string} name without spaces
 * @property {string} [skip] why it does not apply to this target
 * @property {(folder: string) => Promise<void>} run in an empty folder; rejects if it fails
 */

/** For a case that only finds out by running. */
export class DoesNotApply extends Error {}

/** Only stops a hang. */
const TIMEOUT = 300_000;

/**
 * Runs a program with Kiln's commands first on PATH. Rejects with its output if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 * @returns {Promise<string>} its stdout
 */
export function run(program, args, cwd) {
  const env = { ...process.env, PATH: BIN + path.delimiter + process.env.PATH };
  return new Promise((resolve, reject) => {
    const options = { cwd, env, timeout: TIMEOUT, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    );
    child.stdin?.end();
  });
}

/** A folder that lasts until the runner ends. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kiln-suite-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Reads a list in which a `# reason` line precedes the names that it explains.
 * @param {string} suite
 */
function readExpectedFailures(suite) {
  const list = fs.readFileSync(path.join(import.meta.dirname, `${suite}.failures.txt`), "utf8");
  const names = new Set();
  for (const group of list.split(/\n\n+/).filter(Boolean)) {
    if (!group.startsWith("# ")) throw new Error(`no reason is given for:\n${group}`);
    for (const line of group.split("\n")) if (line && !line.startsWith("#")) names.add(line);
  }
  return names;
}

/**
 * @param {Case} testCase
 * @param {string} scratch
 * @returns {Promise<Error | undefined>} what went wrong
 */
async function attempt(testCase, scratch) {
  const folder = fs.mkdtempSync(path.join(scratch, "case-"));
  try {
    await testCase.run(folder);
  } catch (error) {
    return /** @type {Error} */ (error);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The command line of a suite: `[--failed] [--jobs N] [PATTERN]`. Each failure leaves a log in
 * build/suites/SUITE, and the exit status is 1 if any result differs from the list.
 * @param {string} suite
 * @param {() => Promise<Case[]>} findCases
 */
export async function runSuite(suite, findCases) {
  const { values, positionals } = parseArgs({
    options: { failed: { type: "boolean" }, jobs: { type: "string" } },
    allowPositionals: true,
  });
  const pattern = new RegExp(positionals.join("|"));
  const logs = path.join(REPOSITORY, "build/suites", suite);
  const logOf = (/** @type {Case} */ { name }) => path.join(logs, `${name}.log`);
  const expected = readExpectedFailures(suite);
  const scratch = scratchFolder();
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  process.on("SIGINT", () => process.exit(130));

  const chosen = (await findCases()).filter(
    (each) => pattern.test(each.name) && (!values.failed || fs.existsSync(logOf(each))),
  );
  const cases = chosen.filter(({ skip }) => !skip);
  const counts = { passed: 0, failed: 0, surprises: 0 };

  const queue = cases.values();
  async function work() {
    for (const testCase of queue) {
      const failure = await attempt(testCase, scratch);
      if (failure instanceof DoesNotApply) continue;
      const log = logOf(testCase);
      fs.rmSync(log, { force: true });
      if (failure) {
        fs.mkdirSync(path.dirname(log), { recursive: true });
        fs.writeFileSync(log, failure.message);
      }
      counts[failure ? "failed" : "passed"]++;
      if (Boolean(failure) != expected.has(testCase.name)) {
        counts.surprises++;
        console.log(`${failure ? "FAILED" : "PASSED, but is listed as failing"}: ${testCase.name}`);
      }
      const done = counts.passed + counts.failed;
      if (done % 100 == 0) console.log(`${done} of ${cases.length}`);
    }
  }
  await Promise.all(Array.from({ length: Number(values.jobs ?? os.availableParallelism()) }, work));

  const applied = counts.passed + counts.failed;
  console.log(
    `${suite}: ${counts.passed} of ${applied} passed, ${counts.surprises} results differ ` +
      `from the list, ${chosen.length - applied} more do not apply. Logs are in ${logs}`,
  );
  if (counts.surprises || !applied) process.exitCode = 1;
}
