// Whole builds through CMake and configure, from Debian's source packages.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { upstreamSource } from "../../tests/suites/sources.js";
import { REPOSITORY } from "../../tests/support/project.js";
import { sizeCases } from "../case.js";

/**
 * @typedef {import("../case.js").Case} Case
 * @typedef {import("../toolchain.js").Toolchain} Toolchain
 *
 * @typedef {object} Project
 * @property {string} name
 * @property {() => string} script builds it in an empty folder
 * @property {string} program one that it builds
 * @property {string} check a script that runs that, for the toolchains to agree on
 */

const JOBS = os.availableParallelism();

/**
 * @param {string} debianPackage
 * @param {string} options
 */
const cmake = (debianPackage, options) => `
  emcmake cmake -S '${upstreamSource(debianPackage)}' -B ${debianPackage} -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF ${options}
  emmake cmake --build ${debianPackage} --parallel ${JOBS}`;

/** @type {Project[]} */
const PROJECTS = [
  {
    name: "yaml-cpp",
    script: () => cmake("yaml-cpp", "-DYAML_CPP_BUILD_TESTS=OFF"),
    program: "yaml-cpp/util/parse.js",
    check: "echo '{a: [1, 2]}' | node yaml-cpp/util/parse.js",
  },
  {
    name: "jsoncpp",
    script: () => cmake("libjsoncpp", "-DJSONCPP_WITH_POST_BUILD_UNITTEST=OFF -DBUILD_OBJECT_LIBS=OFF"),
    program: "libjsoncpp/bin/jsoncpp_test.js",
    check: "node libjsoncpp/bin/jsoncpp_test.js --list-tests",
  },
  {
    name: "Box2D",
    // Its tests overflow the other toolchain's default stack.
    script: () => cmake("box2d", "-DBOX2D_BUILD_TESTBED=OFF -DCMAKE_EXE_LINKER_FLAGS=-sSTACK_SIZE=1MB"),
    program: "box2d/bin/unit_test.js",
    check: "node box2d/bin/unit_test.js --no-colors | grep Status",
  },
  {
    name: "libpng with zlib",
    script: () => `
      cp -a '${upstreamSource("zlib")}' zlib
      (cd zlib && emconfigure ./configure --static && emmake make -j${JOBS} libz.a)
      ${cmake("libpng1.6", "-DZLIB_INCLUDE_DIR=$PWD/zlib -DZLIB_LIBRARY=$PWD/zlib/libz.a -DPNG_STATIC=OFF -DPNG_HARDWARE_OPTIMIZATIONS=OFF -DM_LIBRARY=m")}`,
    program: "libpng1.6/pngtest.js",
    check: "{ node libpng1.6/pngtest.js 2>&1 || true; } | grep 'Testing libpng'",
  },
  {
    name: "xz",
    script: () => `
      CFLAGS=-O2 emconfigure '${upstreamSource("xz-utils")}/configure' --disable-{threads,shared,nls,assembler} \
        --host=wasm32-unknown-emscripten
      emmake make -j${JOBS}`,
    program: "src/xzdec/xzdec",
    check: "node src/xzdec/xzdec --version",
  },
  {
    name: "FreeType",
    script: () => `${cmake("freetype", "-DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON")}
      emcc -O2 -sNODERAWFS -I'${upstreamSource("freetype")}/include' '${REPOSITORY}/tests/ports/jobs/render.c' \
        freetype/libfreetype.a -o render.js`,
    program: "render.js",
    check: "node render.js /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
  },
  {
    name: "PCRE2",
    script: () => cmake("pcre2", "-DPCRE2_BUILD_PCRE2GREP=OFF"),
    program: "pcre2/pcre2test.js",
    check: "printf '/(a+)b/\\nxaab\\n' | node pcre2/pcre2test.js -q | grep -o '1: aa'",
  },
  {
    name: "tinyxml2",
    script: () => cmake("tinyxml2", "-Dtinyxml2_BUILD_TESTING=ON"),
    program: "tinyxml2/xmltest.js",
    check: "node tinyxml2/xmltest.js missing.xml | grep -o 'ErrorID=[0-9]*'",
  },
  {
    name: "fmt",
    script: () => `${cmake("fmtlib", "-DFMT_TEST=OFF -DFMT_DOC=OFF")}
      em++ -O2 -I'${upstreamSource("fmtlib")}/include' '${REPOSITORY}/bench/real/fmt.cpp' fmtlib/libfmt.a -o fmt.js`,
    program: "fmt.js",
    check: "node fmt.js",
  },
  {
    name: "GoogleTest",
    script: () => `${cmake("googletest", "-DBUILD_GMOCK=OFF -Dgtest_disable_pthreads=ON")}
      tree='${upstreamSource("googletest")}/googletest'
      em++ -O2 -DGTEST_HAS_PTHREAD=0 -I"$tree/include" "$tree"/samples/sample1{,_unittest}.cc \
        googletest/lib/libgtest{_main,}.a -o sample.js`,
    program: "sample.js",
    check: "node sample.js | grep PASSED",
  },
];

/**
 * @param {Toolchain} toolchain
 * @param {string} folder
 * @param {string} script
 */
const runIn = (toolchain, folder, script) =>
  toolchain.execute("bash", ["-ec", `cd '${folder}'\n${script}`]);

/**
 * @param {Toolchain} toolchain
 * @param {string} folder
 * @param {string} script
 */
function timeClean(toolchain, folder, script) {
  fs.rmSync(path.join(toolchain.folder, folder), { recursive: true, force: true });
  fs.mkdirSync(path.join(toolchain.folder, folder));
  return runIn(toolchain, folder, script).milliseconds;
}

/**
 * @param {Project} project
 * @returns {Case[]}
 */
function casesOf({ name, script, program, check }) {
  const folder = name.split(" ")[0];
  /** @param {Toolchain} toolchain */
  const build = (toolchain) => timeClean(toolchain, folder, script());
  /** @param {Toolchain} toolchain */
  function prepare(toolchain) {
    if (!fs.existsSync(path.join(toolchain.folder, folder))) build(toolchain);
    return runIn(toolchain, folder, check).output;
  }
  return [
    { group: "project-build", name, unit: "ms", repeat: 1, prepare, measure: build },
    ...sizeCases(name, prepare, `${folder}/${program}`),
  ];
}

/** @param {Toolchain} toolchain */
const configure = (toolchain) =>
  timeClean(toolchain, "probes", `emcmake cmake '${path.join(import.meta.dirname, "../probes")}'`);

/** @type {Case[]} */
export const CASES = [
  {
    group: "project-build",
    name: "CMake with 20 probes",
    unit: "ms",
    repeat: 3,
    prepare(toolchain) {
      configure(toolchain);
      return runIn(toolchain, "probes", "cat answers.txt").output;
    },
    measure: configure,
  },
  ...PROJECTS.flatMap(casesOf),
];
