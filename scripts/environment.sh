# shellcheck shell=bash
# Sourced by the other scripts: finds the checkout and the tools that were installed inside it.
KILN_CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
KILN_TOOLS=$KILN_CHECKOUT/.tools
export PATH=$KILN_TOOLS/node/bin:$KILN_TOOLS/binaryen/bin:$PATH
