#!/usr/bin/env bash
# Installs what is missing, builds Kiln, then compiles and runs an example.
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/environment.sh"
cd "$KILN_CHECKOUT"

scripts/build.sh
mkdir -p build/examples
echo "==> build/bin/emcc examples/words.cpp -O2 -o build/examples/words.html"
build/bin/emcc examples/words.cpp -O2 -o build/examples/words.html
echo "==> node build/examples/words.js"
node build/examples/words.js
echo "==> Open $KILN_CHECKOUT/build/examples/words.html to run it in a browser."
