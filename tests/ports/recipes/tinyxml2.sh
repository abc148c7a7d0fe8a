# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack tinyxml2
cmake_build out -Dtinyxml2_BUILD_TESTING=ON
ctest --test-dir out --no-tests=error
