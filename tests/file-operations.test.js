// Random file operations give the same results and errno values as on the host.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { project } from "./support/project.js";

const SOURCE = path.join(import.meta.dirname, "posix/random-operations.c");
const SEED = process.env.KILN_SEED ?? "1";
const EPISODES = process.env.KILN_EPISODES ?? "100";

/** Permissions do not bind root, so Node becomes nobody, as the native program does. */
const DROP_ROOT = `if (!process.getuid()) { process.setgid(65534); process.setuid(65534); }`;

/**
 * @param {import("node:test").TestContext} t
 * @param {string[]} flags for emcc
 * @param {(hostFolder: string) => string} folderInProgram
 * @param {string[]} extra arguments
 */
function compareWithHost(t, flags, folderInProgram, extra = []) {
  const p = project(t, {
    "drop-root.cjs": DROP_ROOT,
    "mount.js": `Module.preRun = () => FS.mount(NODEFS, { root: "ours" }, "/tmp");`,
  });
  p.succeed("cc", ["-O1", SOURCE, "-o", "native"]);
  p.emcc(["-O1", SOURCE, ...flags]);
  for (const folder of ["theirs", "ours"]) fs.mkdirSync(p.path(folder));
  p.succeed("chmod", "-R a+rwX .");

  const args = [SEED, EPISODES, ...extra];
  const expected = p.run("./native", [p.path("theirs"), ...args]);
  const folder = folderInProgram(p.path("ours"));
  const actual = p.node(["-r", "./drop-root.cjs", "a.out.js", folder, ...args]);
  p.succeed("chmod", "-R u+rwX .");
  assert.deepEqual([expected.status, actual.status], [0, 0], expected.stderr + actual.stderr);

  const [ours, theirs] = [actual, expected].map(({ stdout }) => stdout.split("\n"));
  const first = theirs.findIndex((line, index) => line != ours[index]);
  const before = theirs.slice(Math.max(0, first - 300), first);
  const history = [...before.filter((line) => / = \d/.test(line)), theirs[first], ours[first]];
  assert.equal(ours[first], theirs[first], history.join("\n"));
  for (const error of ["EACCES", "ELOOP", "ENOTEMPTY", "EISDIR"]) {
    assert.ok(expected.stdout.includes(error), `no operation met ${error}`);
  }
}

test("in memory", (t) => compareWithHost(t, [], () => "/tmp", ["hold-directories"]));

test("with NODERAWFS", (t) => compareWithHost(t, ["-sNODERAWFS"], (folder) => folder));

test("in a NODEFS mount", (t) => compareWithHost(t, ["--pre-js", "mount.js"], () => "/tmp"));
