#!/usr/bin/env bash
# Installs what is missing and builds Kiln; the commands land in build/bin.
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/environment.sh"
cd "$KILN_CHECKOUT"

scripts/install-dependencies.sh build "$@"
if [[ ! -e build/build.ninja && ! -e build/Makefile ]]; then
  echo "==> Configuring"
  cmake -B build -G Ninja
fi
echo "==> Building"
cmake --build build --parallel "$(nproc)"
