# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack googletest
# Its Python tests look for native executables.
cmake_build out -DCMAKE_CXX_FLAGS_RELEASE=-O0 -Dgtest_build_tests=ON -DBUILD_GMOCK=OFF \
  -DCMAKE_DISABLE_FIND_PACKAGE_PythonInterp=ON
ctest --test-dir out --no-tests=error
