# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack googletest
# Its Python tests look for native executables.
cmake_build out -DCMAKE_CXX_FLAGS_RELEASE=-O0 -Dgtest_build_tests=ON -DBUILD_GMOCK=OFF \
  -Dgtest_disable_pthreads=ON -DCMAKE_DISABLE_FIND_PACKAGE_Python=ON \
  -DCMAKE_DISABLE_FIND_PACKAGE_PythonInterp=ON
# It only records its working folder where it has death tests, which need fork.
GTEST_FILTER=-UnitTestTest.CanGetOriginalWorkingDir \
  ctest --test-dir out --no-tests=error --exclude-regex googletest-options-test
