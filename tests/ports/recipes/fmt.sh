# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack fmtlib
# Debian's tarball leaves out the bundled copy.
unpack googletest test/gtest/upstream
cp "$PORTS/jobs/fmt-gtest.cmake" test/gtest/CMakeLists.txt
cmake_build out -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_CXX_STANDARD=17 -DFMT_DOC=OFF
# These expect Russian day names of any system that accepts the locale's name, as musl does.
GTEST_FILTER=-chrono_test.weekday:unicode_test.legacy_locale:locale_test.chrono_weekday \
  ctest --test-dir out --no-tests=error
