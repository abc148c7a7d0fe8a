# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack box2d
cmake_build out -DBOX2D_BUILD_TESTBED=OFF
kiln-run out/bin/unit_test.js | grep 'Status: SUCCESS'
