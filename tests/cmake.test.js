// The toolchain file. Set CMAKE to the folder of another cmake and ctest to try that version.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { project } from "./support/project.js";

const CMAKE = path.join(process.env.CMAKE ?? "", "cmake");
const CTEST = path.join(process.env.CMAKE ?? "", "ctest");

const lists = (body, languages = "C") =>
  `cmake_minimum_required(VERSION 3.20)\nproject(demo ${languages})\n${body}`;

/** The `message("NAME=value")` lines of a configure run. */
function configure(p, args = [], options = {}) {
  const { stderr } = p.succeed("emcmake", [CMAKE, "-B", "build", ...args], options);
  return Object.fromEntries([...stderr.matchAll(/^(\w+)=(.*)$/gm)].map((match) => match.slice(1)));
}

const report = (names) => `foreach(name ${names})\n message("\${name}=\${\${name}}")\nendforeach()`;

test("the platform has Emscripten's identity, through a bare toolchain file too", (t) => {
  const p = project(t, {
    "CMakeLists.txt": lists(
      report(`CMAKE_SYSTEM_NAME CMAKE_SYSTEM_PROCESSOR EMSCRIPTEN EMSCRIPTEN_VERSION UNIX
        CMAKE_CROSSCOMPILING CMAKE_CXX_COMPILER_ID CMAKE_SIZEOF_VOID_P CMAKE_C_BYTE_ORDER
        CMAKE_EXECUTABLE_SUFFIX CMAKE_DL_LIBS`),
      "C CXX",
    ),
  });
  const root = p.succeed("em-config", "EMSCRIPTEN_ROOT").stdout.trim();
  const file = `${root}/cmake/Modules/Platform/Emscripten.cmake`;
  const { stderr } = p.succeed(CMAKE, ["-B", "build", `-DCMAKE_TOOLCHAIN_FILE=${file}`]);
  assert.equal(
    stderr,
    `CMAKE_SYSTEM_NAME=Emscripten
CMAKE_SYSTEM_PROCESSOR=wasm32
EMSCRIPTEN=1
EMSCRIPTEN_VERSION=6.0.9
UNIX=1
CMAKE_CROSSCOMPILING=TRUE
CMAKE_CXX_COMPILER_ID=Clang
CMAKE_SIZEOF_VOID_P=4
CMAKE_C_BYTE_ORDER=LITTLE_ENDIAN
CMAKE_EXECUTABLE_SUFFIX=.js
CMAKE_DL_LIBS=\n`,
  );
});

test("probes share one bundle of glue, whatever their names", (t) => {
  const p = project(t, { "a.c": "int main(void) {}" });
  const env = { XDG_CACHE_HOME: p.path("cache") };
  for (const name of ["cmTC_1", "cmTC_2"]) {
    p.emcc(`a.c -o ${name}.js`, { env });
    assert.match(p.read(`${name}.js`), RegExp(`"${name}.wasm"`));
  }
  assert.equal(p.list("cache/kiln/probe-glue").length, 1);
});

for (const flags of ["", "-Oz -flto", "-O2 -g -Werror -sENVIRONMENT=web -sINVOKE_RUN=0"]) {
  test(`probes tell the truth under the flags '${flags}'`, (t) => {
    const p = project(t, {
      "run.c": `#include <stdio.h>\nint main(void) { printf("ran"); return 3; }`,
      "CMakeLists.txt": lists(`
        set(CMAKE_MODULE_PATH "")
        foreach(module CheckTypeSize CheckFunctionExists CheckSymbolExists CheckIncludeFile
                       CheckLibraryExists TestBigEndian)
          include(\${module})
        endforeach()
        check_type_size(long LONG)
        check_type_size("long double" LONG_DOUBLE)
        check_type_size(off_t OFF_T)
        check_type_size(no_such_t NO_TYPE)
        check_function_exists(getpid GETPID)
        check_function_exists(no_such_function NO_FUNCTION)
        check_function_exists(epoll_create EPOLL)
        check_symbol_exists(strtoll stdlib.h STRTOLL)
        check_include_file(unistd.h UNISTD)
        check_include_file(immintrin.h X86)
        check_library_exists(m getpid "" LIBM)
        check_library_exists(nsl getpid "" LIBNSL)
        test_big_endian(BIG)
        find_package(Threads)
        try_run(STATUS COMPILED \${CMAKE_BINARY_DIR} \${CMAKE_SOURCE_DIR}/run.c RUN_OUTPUT_VARIABLE OUTPUT)
        ${report(`LONG LONG_DOUBLE OFF_T NO_TYPE GETPID NO_FUNCTION EPOLL STRTOLL UNISTD X86 LIBM
          LIBNSL BIG Threads_FOUND STATUS OUTPUT`)}`),
    });
    assert.deepEqual(configure(p, [`-DCMAKE_C_FLAGS=${flags}`]), {
      ...{ LONG: "4", LONG_DOUBLE: "16", OFF_T: "8", NO_TYPE: "", GETPID: "1", NO_FUNCTION: "" },
      ...{ EPOLL: "", STRTOLL: "1", UNISTD: "1", X86: "", LIBM: "1", LIBNSL: "", BIG: "0" },
      ...{ Threads_FOUND: "TRUE", STATUS: "3", OUTPUT: "ran" },
    });
  });
}

for (const generator of ["Unix Makefiles", "Ninja"]) {
  test(`${generator}: a diamond of shared libraries builds, and its test reads its data`, (t) => {
    const p = project(t, {
      "base.c": "int base(void) { static int calls; return ++calls; }",
      "left.c": "int base(void); int left(void) { return base(); }",
      "right.cpp": 'extern "C" int base(); extern "C" int right() { return base(); }',
      "data/expected.txt": "3",
      "main.c": `#include <stdio.h>
        int left(void), right(void);
        int main(void) {
          int expected;
          FILE* file = fopen("expected.txt", "r");
          return !file || fscanf(file, "%d", &expected) != 1 || left() + right() != expected;
        }`,
      "CMakeLists.txt": lists(
        `add_library(base SHARED base.c)
        add_library(left SHARED left.c)
        add_library(right SHARED right.cpp)
        set_target_properties(base PROPERTIES VERSION 1.2 SOVERSION 1)
        target_link_libraries(left PRIVATE base)
        target_link_libraries(right PRIVATE base)
        add_executable(main main.c)
        target_link_libraries(main left right)
        set_target_properties(main PROPERTIES LINK_FLAGS "-s \\"EXPORTED_FUNCTIONS=['_main']\\"")
        enable_testing()
        add_test(NAME sum COMMAND main WORKING_DIRECTORY \${CMAKE_SOURCE_DIR}/data)`,
        "C CXX",
      ),
    });
    configure(p, ["-G", generator, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]);
    p.succeed(CMAKE, "--build build");
    assert.match(p.succeed(CTEST, "--test-dir build --output-on-failure").stdout, /100% tests passed/);
    // Run in any other way, the program does not see the host's files.
    assert.equal(p.write({ "expected.txt": "3" }).node("build/main.js").status, 1);
    for (const { command } of JSON.parse(p.read("build/compile_commands.json"))) {
      assert.match(command, /--target=wasm32-unknown-emscripten --sysroot=\S+sysroot /);
    }
  });
}

test("an installed package is found in the user's prefix, and nothing is in the host's", (t) => {
  const library = project(t, {
    "six.c": "int six(void) { return 6; }",
    "six.h": "int six(void);",
    "CMakeLists.txt": lists(`add_library(six SHARED six.c)
      install(TARGETS six EXPORT SixConfig INCLUDES DESTINATION include)
      install(FILES six.h DESTINATION include)
      install(EXPORT SixConfig DESTINATION lib/cmake/Six)`),
  });
  const prefix = library.path("my prefix");
  configure(library, [`-DCMAKE_INSTALL_PREFIX=${prefix}`]);
  library.succeed(CMAKE, "--build build --target install");

  for (const [args, line, env] of [
    [[`-DCMAKE_PREFIX_PATH=${prefix};/usr`], "", {}],
    [[`-DSix_ROOT=${prefix}`], "", {}],
    [[], "", { CMAKE_PREFIX_PATH: prefix }],
    [[], `list(APPEND CMAKE_PREFIX_PATH "${prefix}")`, {}],
  ]) {
    const p = project(t, {
      "main.c": "#include <six.h>\nint main(void) { return six(); }",
      "CMakeLists.txt": lists(`${line}
        find_package(Six REQUIRED)
        add_executable(main main.c)
        target_link_libraries(main six)
        find_package(ZLIB)
        find_package(nlohmann_json QUIET)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(ZSTD libzstd)
        ${report("ZLIB_FOUND nlohmann_json_FOUND ZSTD_FOUND")}`),
    });
    const found = configure(p, args, { env });
    assert.deepEqual(found, { ZLIB_FOUND: "FALSE", nlohmann_json_FOUND: "0", ZSTD_FOUND: "" });
    p.succeed(CMAKE, "--build build");
    assert.equal(p.node("build/main.js").status, 6);
  }
});

test("ctest runs a program however add_test names it", (t) => {
  const p = project(t, {
    "CMakeLists.txt": lists("enable_testing()\nadd_subdirectory(sub)"),
    "sub/check.c": `#include <string.h>
      int main(int argc, char** argv) { return argc != 3 || *argv[1] || strcmp(argv[2], "a;b c"); }`,
    "sub/CMakeLists.txt": `add_executable(check check.c)
      add_test(NAME target COMMAND check "" "a;b c")
      add_test(NAME file COMMAND $<TARGET_FILE:check> "" "a;b c")
      add_test(old check "" "a;b c")
      add_test(path \${CMAKE_CURRENT_BINARY_DIR}/check "" "a;b c")
      add_test(NAME host COMMAND \${CMAKE_COMMAND} -E true)`,
  });
  configure(p);
  p.succeed(CMAKE, "--build build");
  for (const folder of ["build", "build/sub"]) {
    assert.match(p.succeed(CTEST, ["--test-dir", folder]).stdout, /100% tests passed.* out of 5/);
  }
});
