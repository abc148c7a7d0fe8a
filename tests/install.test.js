// `cmake --install`. tests/suites/packages.js tries the tarball and the .deb, in isolation.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { useInstalled } from "./support/installed.js";
import { REPOSITORY, project } from "./support/project.js";

test("an installed copy works moved, read-only, for any user, from a path with spaces", (t) => {
  const folder = project(t, { "package.json": '{"type": "module"}' });
  folder.succeed("cmake", ["--install", path.join(REPOSITORY, "build"), "--prefix", folder.path("first")]);
  const prefix = folder.path("Kiln é");
  fs.renameSync(folder.path("first"), prefix);

  assert.equal(folder.succeed("find", [prefix, "-lname", "/*", "-o", "-xtype", "l"]).stdout, "");
  // A checkout at /kiln must not be seen in lib/kiln.
  const checkout = String.raw`(?<![\w~})])\Q${path.resolve(REPOSITORY)}\E(?![\w-])`;
  const search = folder.run("grep", ["-rIlP", checkout, prefix]);
  assert.deepEqual([search.stdout, search.stderr], ["", ""]);
  assert.equal(folder.succeed("find", [`${prefix}/lib`, "!", "-type", "l", "-perm", "/022"]).stdout, "");
  folder.succeed("test", ["-x", `${prefix}/lib/kiln/tools/fetch-source.sh`]);
  assert.match(folder.succeed(`${prefix}/bin/embuilder`, "--help").stdout, /sdl2/);
  assert.match(folder.succeed(`${prefix}/bin/emsymbolizer`, "--help").stdout, /stack trace/);
  assert.match(folder.read(`${prefix}/share/man/man1/emcc.1`), /STACK_SIZE/);
  for (const [name, words] of Object.entries({
    musl: /Rich Felker/,
    "llvm-22-dev": /LLVM Exceptions/i,
    binaryen: /Apache License/,
    esbuild: /MIT License/,
  })) {
    assert.match(folder.read(`${prefix}/share/doc/kiln/licences/${name}.txt`), words);
  }
  useInstalled(folder, prefix);
});
