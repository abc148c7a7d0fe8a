# shellcheck shell=bash
# What the recipes share.
# shellcheck source=scripts/environment.sh
. "$PORTS/../../scripts/environment.sh"

CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL CTEST_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL
export MAKEFLAGS=-j$CMAKE_BUILD_PARALLEL_LEVEL CTEST_OUTPUT_ON_FAILURE=1

# unpack PACKAGE [FOLDER]: the upstream tarball of a Debian source package, without Debian's patches.
unpack() {
  local downloads
  downloads=$("$KILN_CHECKOUT/scripts/fetch-source.sh" "$1")
  mkdir -p "${2:-.}"
  tar -xf "$downloads"/*.orig.tar.*[z2] -C "${2:-.}" --strip-components=1
}

need_packages() {
  "$KILN_CHECKOUT/scripts/install-packages.sh" "$@"
}

# cmake_build FOLDER [ARGUMENT]...: configures ./ with Kiln, and builds it in FOLDER.
cmake_build() {
  emcmake cmake -B "$1" -DCMAKE_BUILD_TYPE=Release "${@:2}"
  cmake --build "$1"
}
