# shellcheck shell=bash
# What the recipes share.
# shellcheck source=scripts/sources.sh
. "$PORTS/../../scripts/sources.sh"

CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL CTEST_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL
export MAKEFLAGS=-j$CMAKE_BUILD_PARALLEL_LEVEL CTEST_OUTPUT_ON_FAILURE=1

need_packages() {
  "$KILN_CHECKOUT/scripts/install-packages.sh" "$@"
}

# cmake_build FOLDER [ARGUMENT]...: configures ./ with Kiln, and builds it in FOLDER.
cmake_build() {
  emcmake cmake -B "$1" -DCMAKE_BUILD_TYPE=Release "${@:2}"
  cmake --build "$1"
}
