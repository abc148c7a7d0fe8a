#!/usr/bin/env bash
# Installs what is missing, builds Kiln and runs the tests: all of them, or the files that are named.
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/environment.sh"
cd "$KILN_CHECKOUT"

scripts/build.sh test
echo "==> Testing"
(($#)) || set -- tests/*.test.js
node --test --test-reporter=spec --test-concurrency="$(nproc)" "$@"
