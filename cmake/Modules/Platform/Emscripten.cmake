# Kiln's toolchain file, under the name that scripts written for Emscripten look for. CMake reads it
# a second time as the description of the platform.
#
# CMake detects the compiler and runs its own probes unchanged: a link is quick enough for that.

get_filename_component(EMSCRIPTEN_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(EMSCRIPTEN_SYSROOT "${EMSCRIPTEN_ROOT_PATH}/cache/sysroot")
set(EMSCRIPTEN_VERSION "@KILN_EMSCRIPTEN_VERSION@")
set(KILN_VERSION "@PROJECT_VERSION@")
set(EMSCRIPTEN 1)
set(UNIX 1)

set(CMAKE_SYSTEM_NAME Emscripten)
set(CMAKE_SYSTEM_VERSION 1)
set(CMAKE_CROSSCOMPILING TRUE)
if(NOT EMSCRIPTEN_SYSTEM_PROCESSOR)
  set(EMSCRIPTEN_SYSTEM_PROCESSOR wasm32)
endif()
set(CMAKE_SYSTEM_PROCESSOR "${EMSCRIPTEN_SYSTEM_PROCESSOR}")
list(APPEND CMAKE_MODULE_PATH "${EMSCRIPTEN_ROOT_PATH}/cmake/Modules")
list(REMOVE_DUPLICATES CMAKE_MODULE_PATH)

# Tools.
set(CMAKE_C_COMPILER "${EMSCRIPTEN_ROOT_PATH}/emcc")
set(CMAKE_CXX_COMPILER "${EMSCRIPTEN_ROOT_PATH}/em++")
set(CMAKE_ASM_COMPILER "${EMSCRIPTEN_ROOT_PATH}/emcc")
set(CMAKE_AR "${EMSCRIPTEN_ROOT_PATH}/emar" CACHE FILEPATH "Archiver")
set(CMAKE_RANLIB "${EMSCRIPTEN_ROOT_PATH}/emranlib" CACHE FILEPATH "Archive indexer")
set(CMAKE_NM "${EMSCRIPTEN_ROOT_PATH}/emnm" CACHE FILEPATH "Symbol lister")
set(CMAKE_STRIP "" CACHE FILEPATH "None: an executable is a script, and stripped unless -g is given")
set(CMAKE_CROSSCOMPILING_EMULATOR "${EMSCRIPTEN_ROOT_PATH}/kiln-run" CACHE STRING
    "Runs a program in Node")
# emcc needs neither of these. They are for tools that read compile_commands.json.
set(CMAKE_SYSROOT_COMPILE "${EMSCRIPTEN_SYSROOT}")
foreach(_kiln_language C CXX ASM)
  set(CMAKE_${_kiln_language}_COMPILER_TARGET wasm32-unknown-emscripten)
  set(CMAKE_${_kiln_language}_COMPILER_AR "${CMAKE_AR}")
  set(CMAKE_${_kiln_language}_COMPILER_RANLIB "${CMAKE_RANLIB}")
  set(CMAKE_EXECUTABLE_SUFFIX_${_kiln_language} .js)
  # Lets tests, probes and generators open their files when kiln-run starts them.
  set(CMAKE_${_kiln_language}_STANDARD_LIBRARIES_INIT -sHOST_FILES_ON_REQUEST)
endforeach()
if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

# Outputs.
set(CMAKE_EXECUTABLE_SUFFIX .js)
set(CMAKE_DL_LIBS "")
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE
    "LINKER:--whole-archive" "<LINK_ITEM>" "LINKER:--no-whole-archive")
set(CMAKE_LINK_LIBRARY_USING_WHOLE_ARCHIVE_SUPPORTED TRUE)
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set(CMAKE_INSTALL_PREFIX "${EMSCRIPTEN_SYSROOT}" CACHE PATH "Where to install" FORCE)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../KilnSearchPaths.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../KilnLinkJavaScript.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../KilnTests.cmake")
