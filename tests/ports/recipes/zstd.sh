# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack libzstd
cmake_build out -S build/cmake -DZSTD_MULTITHREAD_SUPPORT=OFF -DZSTD_BUILD_TESTS=ON
# -t1 skips their fixed cases, which need threads.
kiln-run out/tests/fuzzer.js -s1 -t1 -i200 --no-big-tests
kiln-run out/tests/zstreamtest.js -s1 -t1 -i200 --no-big-tests

kiln-run out/tests/datagen.js -g20M >data
kiln-run out/programs/zstd.js -9 data -o data.zst
kiln-run out/programs/zstd.js -d <data.zst | cmp data -
