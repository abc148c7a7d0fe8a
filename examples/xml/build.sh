#!/usr/bin/env bash
# Binds TinyXML-2 with embind, and puts it in a folder with the TypeScript that uses it.
#   examples/xml/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}"
cd "$1"
unpack tinyxml2 source

"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/em++" source/tinyxml2.cpp "$example/bindings.cpp" -Isource \
  "${2:--O2}" -lembind -o xml.mjs --emit-tsd xml.d.mts
cp "$example/main.mts" .
