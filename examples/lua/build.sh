#!/usr/bin/env bash
# Builds Lua's own interpreter, and puts it in a folder with a page that feeds it lines.
#   examples/lua/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}"
cd "$1"
[[ -e source/src/lua.c ]] || unpack lua5.4 source

# All but the compiler, which has a main of its own.
mapfile -t sources < <(printf '%s\n' source/src/*.c | grep -v /luac.c)
"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/emcc" "${sources[@]}" "$example/input.c" "${2:--O2}" \
  -include "$example/input.h" -D_GNU_SOURCE -sJSPI -sMODULARIZE -sEXPORT_NAME=createLua -o lua.js
cp "$example"/{index.html,prompt.js} .
