// Uses an installed copy of Kiln as its user would.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { REPOSITORY } from "./project.js";

const FILES = {
  "work/simple.cpp": fs.readFileSync(path.join(REPOSITORY, "bench/programs/simple.cpp")),
  "work/made.c": '#include <stdio.h>\nint main(void) { puts("made"); }\n',
  "work/CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(P C)\nenable_testing()
    add_executable(made made.c)\nadd_test(NAME made COMMAND made)\n`,
  "work/meson.build": "project('p', 'c')\ntest('made', executable('made', 'made.c'))\n",
};

const COMMANDS = `
  . "$1/share/kiln/env.sh"
  emcc simple.cpp -O2 -o simple.html -v 2>&1 | grep -c "the header cache was used"
  node simple.js | grep -c .
  emcc made.c -sWASM=0 -o fallback.js && node --jitless fallback.js >&2
  cmake -B cmake -DCMAKE_TOOLCHAIN_FILE="$EMSDK/upstream/emscripten/cmake/Modules/Platform/Emscripten.cmake" >&2
  cmake --build cmake >&2
  ctest --test-dir cmake --no-tests=error >&2
  test -f "$EMSCRIPTEN/cmake/Modules/Platform/Emscripten.cmake"
  "$EMSDK/upstream/bin/wasm-opt" --version >&2
  emmake make -s made && ./made
  meson setup meson --cross-file "$(em-config MESON_CROSS_FILE)" >&2
  meson test -C meson >&2
`;

/**
 * Builds and runs simple.cpp, and a CMake, a make and a Meson project, as an ordinary user.
 * @param {import("./project.js").Project} folder
 * @param {string} prefix
 * @param {{wrapper?: string[], more?: string}} options a command that runs its arguments, and more
 *   for the user to type
 * @returns {string} what `more` printed
 */
export function useInstalled(folder, prefix, { wrapper = [], more = "" } = {}) {
  const work = folder.write(FILES).path("work");
  // The checkout may be closed to the other user, and with it the Node in there.
  fs.copyFileSync(process.execPath, folder.path("work/node"));
  folder.succeed("chmod", ["a+rwx", ".", work]);
  const asUser = process.getuid?.() ? [] : ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"];
  const { stdout } = folder.succeed("env", [
    "-iC", work, `HOME=${work}`, `PATH=${work}:/usr/local/bin:/usr/bin:/bin`,
    ...wrapper, ...asUser, "bash", "-o", "pipefail", "-ec", COMMANDS + more, "bash", prefix,
  ]);
  const expected = /^1\n[1-9]\d*\nmade\n/;
  assert.match(stdout, expected);
  return stdout.replace(expected, "");
}
