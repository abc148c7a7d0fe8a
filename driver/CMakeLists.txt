set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The time goes in LLVM's libraries, which come compiled; more optimisation only slows the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

include("${PROJECT_SOURCE_DIR}/cmake/build/Llvm.cmake")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/driver/(support|emrun)/[^/]*$")
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
file(GLOB emrun_sources CONFIGURE_DEPENDS emrun/*.cpp)

add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_include_directories(support SYSTEM PUBLIC "${LLVM_INCLUDE_DIR}")
target_compile_options(support PUBLIC -Wall -Wextra -Wno-missing-field-initializers -fno-pie)

add_executable(kiln ${sources})
# GCC sees a null pointer in Clang's own CXXRecordDecl::bases.
set_source_files_properties(bind/user_types.cpp PROPERTIES COMPILE_OPTIONS -Wno-nonnull)
target_compile_definitions(kiln PRIVATE KILN_VERSION="${PROJECT_VERSION}"
                                        KILN_EMSCRIPTEN_VERSION="${KILN_EMSCRIPTEN_VERSION}")
# The passes decide what a library compiles to, so the cache's entries are named after them too.
file(GLOB passes passes/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${passes})
foreach(pass ${passes})
  file(MD5 "${pass}" hash)
  string(APPEND passes_hash ${hash})
endforeach()
set_source_files_properties(libraries/cache.cpp PROPERTIES
                            COMPILE_DEFINITIONS KILN_PASSES_HASH="${passes_hash}")
target_link_libraries(kiln PRIVATE support llvm_tools nlohmann_json::nlohmann_json)

# A program of its own, so that no compile has to load the shared libraries behind HTTP.
add_executable(emrun ${emrun_sources} glue/quoting.cpp)
target_link_libraries(emrun PRIVATE support "${LLVM_LIB_DIR}/libLLVMSupport.a"
                      "${LLVM_LIB_DIR}/libLLVMDemangle.a" PkgConfig::HTTPLIB
                      nlohmann_json::nlohmann_json)
target_link_options(emrun PRIVATE -no-pie -pthread -Wl,--gc-sections)

set_target_properties(kiln emrun PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${KILN_ROOT}")
