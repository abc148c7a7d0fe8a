#!/usr/bin/env bash
# Builds zlib as a JavaScript library straight from zlib.h, beside the TypeScript that uses it.
#   examples/zlib/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}"
cd "$1"
unpack zlib source

"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/emcc" source/*.c -DHAVE_UNISTD_H \
  -Wno-deprecated-non-prototype "${2:--O2}" \
  --bind-header=source/zlib.h -o zlib.mjs --emit-tsd zlib.d.mts
cp "$example/main.mts" .
