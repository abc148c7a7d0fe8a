#!/usr/bin/env bash
# Builds Dear ImGui's demo window, with its own SDL2 and OpenGL 3 back ends unchanged.
#   examples/imgui/build.sh FOLDER && emrun FOLDER/index.html
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"
PATH=${KILN_BIN:-$KILN_CHECKOUT/build/bin}:$PATH

mkdir -p "${1:?usage: build.sh FOLDER}"
cd "$1"

unpack_patched imgui/trixie source

em++ -Os --use-port=sdl2 -Isource -Isource/backends "$example/main.cpp" \
  source/imgui*.cpp source/backends/imgui_impl_{sdl2,opengl3}.cpp -o index.html
