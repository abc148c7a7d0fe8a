#!/usr/bin/env bash
# Builds real libraries, unmodified, each with its own build system, and runs their tests.
#   tests/ports/run.sh [NAME]...     by default all of recipes/
# A recipe starts in a fresh copy of the upstream tarball, in build/ports/NAME.
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/../../scripts/environment.sh"

export PORTS=$KILN_CHECKOUT/tests/ports
export PATH=${KILN_BIN:-$KILN_CHECKOUT/build/bin}:$PATH
work=$KILN_CHECKOUT/build/ports
if (($# == 0)); then
  for recipe in "$PORTS"/recipes/*.sh; do set -- "$@" "$(basename "$recipe" .sh)"; done
fi

failed=0
for name in "$@"; do
  if [[ ! -f $PORTS/recipes/$name.sh ]]; then
    echo "there is no recipe for '$name' in $PORTS/recipes" >&2
    exit 2
  fi
  rm -rf "${work:?}/$name"
  mkdir -p "$work/$name"
  SECONDS=0
  if (cd "$work/$name" && bash -eux -o pipefail "$PORTS/recipes/$name.sh") >"$work/$name.log" 2>&1; then
    echo "ok      $name (${SECONDS}s)"
  else
    tail -n 30 "$work/$name.log"
    echo "FAILED  $name: see $work/$name.log"
    failed=$((failed + 1))
  fi
done
echo "$(($# - failed)) passed, $failed failed"
((failed == 0))
