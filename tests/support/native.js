// Compares a program's output with that of the same program built for the host.

import assert from "node:assert/strict";

/**
 * @param {import("./project.js").Project} project
 * @param {string} source of a C program
 * @param {string[]} builds Kiln's flags for each build to compare, separated by spaces
 * @param {(index: number) => string[]} argumentsOf each build's run
 */
export function assertSameAsNative(project, source, builds, argumentsOf = () => []) {
  project.succeed("cc", ["-O1", source, "-lm", "-o", "native"]);
  builds.forEach((flags, index) => {
    const args = argumentsOf(index);
    project.emcc([...flags.split(" "), source, "-o", "a.js"]);
    const actual = project.output(["a.js", ...args]).split("\n");
    const expected = project.succeed(project.path("native"), args).stdout.split("\n");
    expected.forEach((line, i) => assert.equal(actual[i], line, `${flags}, line ${i + 1}`));
    assert.equal(actual.length, expected.length);
  });
}
