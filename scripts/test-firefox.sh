#!/usr/bin/env bash
# As test.sh, with Debian's Firefox as the browser: every test file that opens a page, or those named.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-packages.sh firefox-esr libegl1 libgl1-mesa-dri libgles2
files=("$@")
(($#)) || mapfile -t files < <(grep -lE 'support/browser\.js|bindings/support\.js' tests/*.test.js)
KILN_BROWSER=firefox exec scripts/test.sh "${files[@]}"
