# shellcheck shell=bash
# Installed as share/kiln/env.sh. Source it in bash or zsh to use that copy of Kiln.
EMSDK=$(cd "$(dirname "${BASH_SOURCE[0]:-$0}")" >/dev/null && pwd -P)
EMSCRIPTEN=$(cd "$EMSDK/upstream/emscripten" >/dev/null && pwd -P)
export EMSDK EMSCRIPTEN PATH="$EMSCRIPTEN:$PATH"
