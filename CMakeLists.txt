cmake_minimum_required(VERSION 3.20)
project(Kiln VERSION 0.1.0 LANGUAGES CXX)

# The version of Emscripten that Kiln reports, so that projects' version checks pass.
set(KILN_EMSCRIPTEN_VERSION 6.0.9)
# The build tree holds Kiln as it is installed: one folder, with links to it in bin/.
set(KILN_ROOT "${PROJECT_BINARY_DIR}/lib/kiln")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/build/Dependencies.cmake)
include(cmake/build/Upstream.cmake)
add_subdirectory(driver)
include(cmake/build/Root.cmake)
include(cmake/build/Ports.cmake)
include(cmake/build/Intrinsics.cmake)
include(cmake/build/Graphics.cmake)
include(cmake/build/Install.cmake)
