import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { REPOSITORY, project } from "./support/project.js";

const SCRIPT = `
  . "$1/share/kiln/env.sh"
  emcc simple.cpp -O2 -o simple.html
  node simple.js | grep -c .
  emcc made.c -sWASM=0 -o fallback.js && node --jitless fallback.js >&2
  cmake -B cmake -DCMAKE_TOOLCHAIN_FILE="$EMSDK/upstream/emscripten/cmake/Modules/Platform/Emscripten.cmake" >&2
  cmake --build cmake >&2
  ctest --test-dir cmake --no-tests=error >&2
  emmake make -s made && ./made
  meson setup meson --cross-file "$(em-config MESON_CROSS_FILE)" >&2
  meson test -C meson >&2
`;

test("an installed copy works moved, read-only, for any user, from a path with spaces", (t) => {
  const folder = project(t, {
    "work/simple.cpp": fs.readFileSync(path.join(REPOSITORY, "bench/programs/simple.cpp")),
    "work/made.c": '#include <stdio.h>\nint main(void) { puts("made"); }\n',
    "work/CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)\nenable_testing()
      add_executable(made made.c)\nadd_test(NAME made COMMAND made)\n`,
    "work/meson.build": "project('p', 'c')\ntest('made', executable('made', 'made.c'))\n",
  });
  folder.succeed("cmake", ["--install", path.join(REPOSITORY, "build"), "--prefix", folder.path("first")]);
  const prefix = folder.path("Kiln é");
  fs.renameSync(folder.path("first"), prefix);

  assert.equal(folder.succeed("find", [prefix, "-lname", "/*", "-o", "-xtype", "l"]).stdout, "");
  assert.equal(folder.run("grep", ["-rIlF", path.resolve(REPOSITORY), prefix]).stdout, "");
  folder.succeed("test", ["-x", `${prefix}/lib/kiln/tools/fetch-source.sh`]);
  assert.match(folder.succeed(`${prefix}/bin/embuilder`, "--help").stdout, /sdl2/);
  assert.match(folder.read(`${prefix}/share/man/man1/emcc.1`), /STACK_SIZE|\\-o/);

  // The checkout may be closed to the other user, and with it the Node in there.
  fs.copyFileSync(process.execPath, folder.path("work/node"));
  const work = folder.path("work");
  folder.succeed("chmod", ["a+rwx", ".", work]);
  const asUser = process.getuid() ? [] : ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"];
  const { stdout } = folder.succeed("env", [
    "-iC", work, `HOME=${work}`, `PATH=${work}:/usr/local/bin:/usr/bin:/bin`,
    ...asUser, "bash", "-ec", SCRIPT, "bash", prefix,
  ]);
  assert.match(stdout, /^[1-9]\d*\nmade\n$/);
});
