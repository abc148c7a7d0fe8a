#!/usr/bin/env bash
# Builds Chocolate Doom, unchanged and with its own CMake files, into a page that plays Freedoom.
#   examples/doom/build.sh FOLDER && emrun FOLDER/index.html
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"
PATH=${KILN_BIN:-$KILN_CHECKOUT/build/bin}:$PATH

mkdir -p "${1:?usage: build.sh FOLDER}"
cd "$1"

unpack_patched chocolate-doom/trixie source
if [[ ! -e freedoom1.wad ]]; then
  apt-get -q download freedoom
  dpkg-deb --fsys-tarfile freedoom_*.deb |
    tar -x --transform 's|.*/||' --wildcards '*/freedoom1.wad'
  rm freedoom_*.deb
fi

# The game never returns from its loop, so SDL has to wait for the browser inside it.
emcmake cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
  -DENABLE_SDL2_NET=OFF -DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON \
  -DCMAKE_EXE_LINKER_FLAGS="-sJSPI --preload-file '$PWD/freedoom1.wad@/freedoom1.wad'"
cmake --build build --target chocolate-doom
cp build/src/chocolate-doom.{js,wasm,data} "$example/index.html" .
