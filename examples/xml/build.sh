#!/usr/bin/env bash
# Binds TinyXML-2 with embind, and puts it in a folder with the TypeScript that uses it.
#   examples/xml/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/environment.sh
. "$example/../../scripts/environment.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}/source"
cd "$1"
downloads=$("$KILN_CHECKOUT/scripts/fetch-source.sh" tinyxml2)
tar -xf "$downloads"/*.orig.tar.*[z2] -C source --strip-components=1

"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/em++" source/tinyxml2.cpp "$example/bindings.cpp" -Isource \
  "${2:--O2}" -lembind -o xml.mjs --emit-tsd xml.d.mts
cp "$example/main.mts" .
