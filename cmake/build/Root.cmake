# Fills KILN_ROOT with everything that the driver needs at run time; see docs/architecture.md.

function(link_in_root target name)
  get_filename_component(folder "${KILN_ROOT}/${name}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(CREATE_LINK "${target}" "${KILN_ROOT}/${name}" SYMBOLIC)
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(KILN_COMMANDS emcc em++ emar emranlib emnm emstrip emcmake emconfigure emmake em-config kiln-run
    embuilder emsymbolizer)
foreach(command ${KILN_COMMANDS})
  link_in_root(kiln ${command})
  file(CREATE_LINK ../lib/kiln/kiln "${PROJECT_BINARY_DIR}/bin/${command}" SYMBOLIC)
endforeach()
file(CREATE_LINK ../lib/kiln/emrun "${PROJECT_BINARY_DIR}/bin/emrun" SYMBOLIC)
# Projects run these two by their paths. They only say that the binder is not supported.
link_in_root(../kiln tools/webidl_binder)
file(WRITE "${KILN_ROOT}/tools/webidl_binder.py"
     "import os\nos.execv(__file__[:-3], ['webidl_binder'])\n")
link_in_root("${KILN_ESBUILD}" tools/esbuild)
link_in_root("${KILN_WASM_OPT}" tools/wasm-opt)
link_in_root("${KILN_WASM2JS}" tools/wasm2js)
link_in_root("${PROJECT_SOURCE_DIR}/scripts/fetch-source.sh" tools/fetch-source.sh)
link_in_root("${KILN_NODE}" cache/sysroot/bin/node)
foreach(folder js-glue manifest sources/libc sources/libcxx-shim)
  get_filename_component(name ${folder} NAME)
  link_in_root("${PROJECT_SOURCE_DIR}/${name}" ${folder})
endforeach()

file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" cmake/Modules/*)
foreach(module ${modules})
  configure_file(${module} "${KILN_ROOT}/${module}" @ONLY)
endforeach()
configure_file(cmake/meson/kiln.ini "${KILN_ROOT}/meson/kiln.ini" COPYONLY)
# For scripts that take the folder of the emcc on PATH for the root.
foreach(folder cache cmake)
  file(CREATE_LINK ../lib/kiln/${folder} "${PROJECT_BINARY_DIR}/bin/${folder}" SYMBOLIC)
endforeach()

# Only those of Clang's headers that apply here: another processor's would fool a probe.
set(clang_include "${LLVM_LIB_DIR}/clang/22/include")
file(GLOB clang_headers "${clang_include}/std*.h" "${clang_include}/__std*.h"
     "${clang_include}/__float*.h")
foreach(name float inttypes iso646 limits tgmath unwind varargs wasm_simd128)
  list(APPEND clang_headers "${clang_include}/${name}.h")
endforeach()
file(COPY ${clang_headers} DESTINATION "${KILN_ROOT}/clang/include")

file(GLOB patches CONFIGURE_DEPENDS libc/patches/*.patch libcxx-shim/patches/*.patch)
add_custom_command(
  OUTPUT sources.stamp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${KILN_ROOT}/sources" "-DMUSL=${KILN_MUSL_SOURCE}"
          "-DMIMALLOC=${KILN_MIMALLOC_SOURCE}"
          "-DLLVM=${KILN_LLVM_SOURCE}" "-DLLVM_FOLDERS=${LLVM_RUNTIME_FOLDERS}"
          "-DPATCH=${KILN_PATCH}" "-DPATCHES=${patches}"
          -P "${CMAKE_CURRENT_LIST_DIR}/StageSources.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch sources.stamp
  DEPENDS ${patches} "${CMAKE_CURRENT_LIST_DIR}/StageSources.cmake"
  COMMENT "Patching the upstream sources"
  VERBATIM)

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS libc/arch/* libc/include/* libcxx-shim/include/*
     libcxx-shim/embind/*)
add_custom_command(
  OUTPUT sysroot.stamp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${KILN_ROOT}/sources" "-DSYSROOT=${KILN_ROOT}/cache/sysroot"
          -P "${CMAKE_CURRENT_LIST_DIR}/Sysroot.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch sysroot.stamp
  DEPENDS sources.stamp ${public_headers} "${CMAKE_CURRENT_LIST_DIR}/Sysroot.cmake"
  COMMENT "Assembling the system headers"
  VERBATIM)

# The driver knows which libraries are out of date, so this always runs.
add_custom_target(
  libraries ALL
  COMMAND kiln build-libraries
  DEPENDS sysroot.stamp
  COMMENT "Checking the system libraries"
  USES_TERMINAL VERBATIM)

# Each costs a few seconds here, and saves most of the time of every compile in that dialect.
set(KILN_CACHED_DIALECTS
    -std=c++11 -std=c++14 -std=c++17 -std=c++20 -std=c++23 "-std=c++17 -fno-exceptions -fno-rtti"
    CACHE STRING "The sets of flags for which the standard C++ headers are parsed ahead of time")
file(GLOB header_cache_sources CONFIGURE_DEPENDS driver/compile/clang.cpp
     driver/headers/cache_entry.* driver/headers/header_index.* driver/headers/prebuild.*
     driver/headers/survey.*)
set(stamps "")
foreach(dialect IN LISTS KILN_CACHED_DIALECTS)
  string(MAKE_C_IDENTIFIER "headers${dialect}" stamp)
  separate_arguments(flags UNIX_COMMAND "${dialect}")
  add_custom_command(
    OUTPUT ${stamp}.stamp
    COMMAND kiln cache-headers ${flags}
    COMMAND "${CMAKE_COMMAND}" -E touch ${stamp}.stamp
    DEPENDS sysroot.stamp ${header_cache_sources}
    COMMENT "Parsing the standard headers for ${dialect}"
    VERBATIM)
  list(APPEND stamps ${stamp}.stamp)
endforeach()
add_custom_target(header_cache ALL DEPENDS ${stamps})
# With Make, two targets must not race to assemble the sysroot.
add_dependencies(header_cache libraries)

file(GLOB_RECURSE glue_sources CONFIGURE_DEPENDS js-glue/*)
add_custom_command(
  OUTPUT glue.stamp
  COMMAND "${CMAKE_COMMAND}" -E env "ESBUILD_BINARY_PATH=${KILN_ESBUILD}" "${KILN_NODE}"
          "${PROJECT_SOURCE_DIR}/js-glue/build/generate.js" "${KILN_ROOT}/generated"
          "${KILN_GLVND_SOURCE}/include/GLES3/gl3.h"
  COMMAND "${CMAKE_COMMAND}" -E touch glue.stamp
  DEPENDS ${glue_sources}
  COMMENT "Indexing the JavaScript runtime"
  VERBATIM)
add_custom_target(glue ALL DEPENDS glue.stamp)
