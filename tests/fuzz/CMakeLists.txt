cmake_minimum_required(VERSION 3.20)
project(KilnFuzzers C CXX)

set(CMAKE_CXX_STANDARD 20)
set(checkout "${PROJECT_SOURCE_DIR}/../..")
execute_process(COMMAND llvm-config-22 --prefix OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -ffunction-sections ${sanitizers})
add_link_options(${sanitizers} -Wl,--gc-sections)

file(GLOB sources CONFIGURE_DEPENDS "${checkout}/driver/options/*.cpp"
     "${checkout}/driver/support/*.cpp" "${checkout}/driver/*/settings.cpp"
     "${checkout}/driver/glue/quoting.cpp")
add_executable(arguments arguments.cpp ${sources})
target_include_directories(arguments PRIVATE "${checkout}/driver" "${llvm}/include")
target_compile_definitions(arguments PRIVATE KILN_VERSION="0" KILN_EMSCRIPTEN_VERSION="0")
target_precompile_headers(arguments PRIVATE <algorithm> <filesystem> <functional> <map> <set>
                          <llvm/ADT/StringExtras.h> <llvm/Support/FormatVariadic.h>)
target_link_directories(arguments PRIVATE "${llvm}/lib")
target_link_libraries(arguments clangDriver clangOptions clangBasic LLVM)

add_executable(package package.c)
target_compile_options(package PRIVATE -iquote "${checkout}/libc/internal")
