#!/usr/bin/env bash
# Fuzzes the parsers that are Kiln's own with libFuzzer, under AddressSanitizer and UBSan.
#   tests/fuzz/run.sh [SECONDS]     for each; what it finds goes in build/fuzz
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/../../scripts/environment.sh"
cd "$KILN_CHECKOUT"

scripts/install-packages.sh clang-22 libclang-rt-22-dev
scripts/build.sh
cmake -S tests/fuzz -B build/fuzz -G Ninja -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22
cmake --build build/fuzz

cd build/fuzz
# shellcheck disable=SC2016 # Backquotes mark the names on the settings page.
../lib/kiln/kiln settings-reference | grep -oE '`[-A-Z][-A-Za-z0-9_.]+`' |
  sed -E 's/`([A-Z])/`-s\1/; s/`/"/g' >arguments.dictionary
echo '"KILNDATA"' >package.dictionary
for target in arguments package; do
  mkdir -p "$target.corpus"
  "./$target" "$target.corpus" -dict="$target.dictionary" -max_total_time="${1:-60}" \
    -close_fd_mask=2 -print_funcs=0
done
