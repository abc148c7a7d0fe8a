set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The time goes in LLVM's libraries, which come compiled; more optimisation only slows the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

include("${PROJECT_SOURCE_DIR}/cmake/build/Llvm.cmake")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(kiln ${sources})
target_include_directories(kiln PRIVATE .)
target_compile_options(kiln PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
target_compile_definitions(kiln PRIVATE KILN_VERSION="${PROJECT_VERSION}"
                                        KILN_EMSCRIPTEN_VERSION="${KILN_EMSCRIPTEN_VERSION}")
target_link_libraries(kiln PRIVATE llvm_tools nlohmann_json::nlohmann_json)
set_target_properties(kiln PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${KILN_ROOT}")
