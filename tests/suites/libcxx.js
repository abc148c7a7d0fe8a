#!/usr/bin/env node
// libc++'s own conformance tests, for the parts that lean on the platform.

import fs from "node:fs";
import path from "node:path";
import { readDirectives } from "./lit.js";
import { run, runSuite, scratchFolder } from "./runner.js";
import { filesMatching, unpackedSource } from "./sources.js";

/** Left out are .verify.cpp and .fail.cpp, which test Clang's diagnostics and run nothing. */
const PARTS = "input.output|localization|strings|language.support|diagnostics|re|thread|atomics";
const TESTS = RegExp(`^(${PARTS})/.*\\.(pass|sh)\\.cpp$`);

/** What is true of Kiln, in the words of the tests' REQUIRES and UNSUPPORTED lines. */
const FEATURES = [
  "32-bit-pointer",
  "c++23",
  "can-create-symlinks",
  "clang",
  "clang-22",
  "gcc-style-warnings",
  "has-fconstexpr-steps",
  "libcpp-abi-version=2",
  "libcpp-hardening-mode=none",
  "libcpp-has-no-experimental-syncstream",
  "locale.en_US.UTF-8",
  "long_tests",
  "no-tzdb",
  "std-at-least-c++23",
  "stdlib=libc++",
  "target=wasm32-unknown-emscripten",
];

const root = unpackedSource(
  "llvm-toolchain-22",
  "libcxx-tests",
  `tar -xf "$1" --strip-components=3 --wildcards '*/libcxx/test/std' '*/libcxx/test/support'`,
);
const COMPILE_FLAGS = ["-std=c++23", "-w", `-I${root}/support`];
/** Some tests give a new thread less time than a worker needs to start. */
const THREAD_FLAGS = ["-pthread", "-sPTHREAD_POOL_SIZE=1"];

/**
 * Runs a test's own RUN lines.
 * @param {string} source
 * @param {string[]} flags
 * @param {string[]} commands
 * @param {string} folder
 */
function runScript(source, flags, commands, folder) {
  const substitutions = [
    ["%{build}", "%{cxx} %s %{compile_flags} -o %t.exe"],
    ["%{run}", "%{exec} %t.exe"],
    ["%{exec} bash", "bash"],
    ["%{exec}", '"$NODE"'],
    ["%{cxx}", "em++"],
    ["%{flags}", ""],
    ["%{link_flags}", ""],
    ["%{compile_flags}", '"$@"'],
    ["%t.exe", "a.js"],
    ["%t", "out"],
    ["%s", '"$SOURCE"'],
  ];
  const script = substitutions.reduce(
    (text, [name, value]) => text.replaceAll(name, () => value),
    ["NODE=$1 SOURCE=$2; shift 2", ...commands].join("\n"),
  );
  return run("bash", ["-ec", script, "test", process.execPath, source, ...flags], folder);
}

await runSuite("libcxx", async () => {
  const shell = path.join(scratchFolder(), "shell.o");
  await run("emcc", ["-c", path.join(import.meta.dirname, "libcxx-shell.c"), "-o", shell], root);
  return filesMatching(path.join(root, "std"), TESTS).map((name) => {
    const source = path.join(root, "std", name);
    const text = fs.readFileSync(source, "utf8");
    const hasThreads = /^(thread|atomics)\//.test(name);
    const directives = readDirectives(text, hasThreads ? FEATURES : [...FEATURES, "no-threads"]);
    const objects = text.includes("filesystem_test_helper.h") ? [shell] : [];
    const flags = [...COMPILE_FLAGS, ...directives.flags, ...(hasThreads ? THREAD_FLAGS : [])];

    /** @param {string} folder */
    async function runTest(folder) {
      for (const file of directives.files) {
        fs.copyFileSync(path.join(source, "..", file), path.join(folder, path.basename(file)));
        flags.push(`--embed-file=${path.basename(file)}`);
      }
      if (directives.commands.length) return runScript(source, flags, directives.commands, folder);

      const compileOnly = name.endsWith(".compile.pass.cpp");
      const output = compileOnly ? ["-fsyntax-only"] : [...objects, "-o", "a.js"];
      await run("em++", [...flags, source, ...output], folder);
      if (!compileOnly) await run(process.execPath, ["a.js"], folder);
    }
    return { name, skip: directives.skip, run: runTest };
  });
});
