// A function that is in a library must link, so that a build system's probe for it tells the truth.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { REPOSITORY, project } from "./support/project.js";

const MANIFESTS = path.join(REPOSITORY, "manifest");

/** The libraries that a C++ program gets without asking. */
const LIBRARIES = fs
  .readdirSync(MANIFESTS)
  .filter((file) => file.endsWith(".json"))
  .filter((file) => JSON.parse(fs.readFileSync(path.join(MANIFESTS, file))).linked != "on-request")
  .map((file) => path.basename(file, ".json"))
  .concat("malloc");

/** Each definition in those libraries, as nm's kind letter and the name. */
function definitions(p) {
  const cache = p.succeed("em-config", "CACHE").stdout.trim();
  const archives = LIBRARIES.map((name) => path.join(cache, `sysroot/lib/lib${name}.a`));
  const { stdout } = p.succeed("emnm", ["--defined-only", "--extern-only", ...archives]);
  return [...stdout.matchAll(/^\w+ (\w) (\S+)$/gm)].map(([, kind, name]) => ({ kind, name }));
}

test("every symbol that the libraries define links, with matching signatures", (t) => {
  const p = project(t, { "a.cpp": "int main() {}", data: "" });
  const names = new Set(definitions(p).map(({ name }) => name));
  assert.ok(names.has("printf") && names.has("__cxa_throw"));
  p.write({ "keep.rsp": [...names].map((name) => `-Wl,--undefined=${name}\n`).join("") });
  // The code that unpacks embedded files links only beside some.
  p.emcc("a.cpp --embed-file data @keep.rsp -Wl,--no-gc-sections -Wl,--fatal-warnings -o a.js");
  assert.ok(p.bytes("a.wasm").length > 1_000_000);
  assert.ok(WebAssembly.validate(p.bytes("a.wasm")));
});

test("no symbol has two strong definitions", (t) => {
  const seen = new Set();
  const twice = definitions(project(t))
    .filter(({ kind }) => "TD".includes(kind))
    .filter(({ name }) => seen.has(name) || !seen.add(name));
  assert.deepEqual(twice, []);
});
