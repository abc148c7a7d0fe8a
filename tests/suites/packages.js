// Makes the tarball and the .deb, and uses each with no checkout, no LLVM and no network.
// Usage, as root: node tests/suites/packages.js

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { useInstalled } from "../support/installed.js";
import { REPOSITORY, project } from "../support/project.js";

/** Runs its other arguments where the checkout and LLVM are gone, and the copy is read-only. */
const ISOLATE = `
  mount --bind -o ro "$1" "$1"
  for folder in "$2" /usr/lib/llvm-* /usr/lib/clang /usr/include/llvm*; do
    [ ! -d "$folder" ] || mount -t tmpfs none "$folder"
  done
  for file in /usr/lib/*/libLLVM* /usr/lib/*/libclang*; do
    [ ! -f "$file" ] || mount --bind /dev/null "$file"
  done
  shift 2
  exec "$@"`;

const THREADS = `#include <iostream>
#include <thread>
int main() { std::thread([] { std::cout << "from a thread\\n"; }).join(); }`;

/** @type {(t: import("node:test").TestContext, generator: string, suffix: string) => [any, string]} */
function pack(t, generator, suffix) {
  const folder = project(t, { "work/threads.cpp": THREADS });
  const config = path.join(REPOSITORY, "build/CPackConfig.cmake");
  folder.succeed("cpack", ["--config", config, "-G", generator, "-B", "packages"]);
  fs.mkdirSync(folder.path("Kiln é"));
  const file = folder.path(`packages/${folder.list("packages").find((name) => name.endsWith(suffix))}`);
  t.diagnostic(`${path.basename(file)}: ${Math.round(fs.statSync(file).size / 2 ** 20)} MB`);
  return [folder, file];
}

/** @param {string} prefix */
const isolated = (prefix) => ["unshare", "--mount", "--net", "sh", "-ec", ISOLATE, "sh", prefix, REPOSITORY];

test("the tarball, which builds the libraries for threads from the sources that it carries", (t) => {
  const [folder, file] = pack(t, "TGZ", ".tar.gz");
  const prefix = folder.path("Kiln é");
  folder.succeed("tar", ["xf", file, "--strip-components=1", "-C", prefix]);
  const more = "em++ -pthread -O2 threads.cpp -o threads.js && node threads.js";
  assert.equal(useInstalled(folder, prefix, { wrapper: isolated(prefix), more }), "from a thread\n");
});

test("the .deb", (t) => {
  const [folder, file] = pack(t, "DEB", ".deb");
  const listing = folder.succeed("dpkg-deb", ["--contents", file]).stdout;
  assert.doesNotMatch(listing, /^[^l].{9} (?!root\/root)|^[^l](.{4}w|.{6}-)/m);
  folder.succeed("dpkg-deb", ["--extract", file, "Kiln é"]);
  const prefix = folder.path("Kiln é/usr");
  useInstalled(folder, prefix, { wrapper: isolated(prefix) });
});
