# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack yaml-cpp
# Debian's tarball leaves out the bundled copy.
unpack googletest test/gtest-1.10.0
cmake_build out -DCMAKE_CXX_FLAGS_RELEASE=-O1 -Dgtest_disable_pthreads=ON
ctest --test-dir out --no-tests=error
