#!/usr/bin/env bash
# Builds zlib as a JavaScript library straight from zlib.h, beside the TypeScript that uses it.
#   examples/zlib/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/environment.sh
. "$example/../../scripts/environment.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}/source"
cd "$1"
downloads=$("$KILN_CHECKOUT/scripts/fetch-source.sh" zlib)
tar -xf "$downloads"/*.orig.tar.*[z2] -C source --strip-components=1

"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/emcc" source/*.c -DHAVE_UNISTD_H \
  -Wno-deprecated-non-prototype "${2:--O2}" \
  --bind-header=source/zlib.h -o zlib.mjs --emit-tsd zlib.d.mts
cp "$example/main.mts" .
