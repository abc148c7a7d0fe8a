#!/usr/bin/env bash
# Installs what is missing on Debian 12: system packages through apt, the rest inside the checkout.
#   scripts/install-dependencies.sh [build|test|lint]...
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/environment.sh"

packages=(ca-certificates cmake dpkg-dev g++ make ninja-build patch pkgconf xz-utils libcpp-httplib-dev
  libclang-22-dev liblld-22-dev lld-22 llvm-22-dev libzstd-dev nlohmann-json3-dev zlib1g-dev)
for purpose in "$@"; do
  case $purpose in
    build) ;;
    test) packages+=(autoconf ccache chromium distcc meson tcl) ;;
    lint) packages+=(clang-format-22 clang-tidy-22 libbox2d-dev libfmt-dev libfreetype-dev liblzma-dev libtinyxml2-dev shellcheck) ;;
    *)
      echo "unknown purpose '$purpose': use build, test or lint" >&2
      exit 2
      ;;
  esac
done

has_node() {
  node -e 'process.exit(process.getBuiltinModule ? 0 : 1)' 2>/dev/null
}

has_binaryen() {
  local version
  read -r _ _ version _ < <(wasm-opt --version 2>/dev/null) && ((version >= 121))
}

# Debian 12's Node (18) and Binaryen (108) are too old to use.
install_newer() {
  local name=$1 conda_package=$2 npm_package=$3
  echo "==> Installing $name into $KILN_TOOLS"
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$KILN_TOOLS/$name" -c conda-forge "$conda_package"
  else
    command -v npm >/dev/null || "$KILN_CHECKOUT/scripts/install-packages.sh" npm
    npm install --global --prefix "$KILN_TOOLS/$name" "$npm_package"
  fi
  hash -r
}

"$KILN_CHECKOUT/scripts/install-packages.sh" "${packages[@]}"
has_node || install_newer node nodejs=22 node@22
command -v npm >/dev/null || "$KILN_CHECKOUT/scripts/install-packages.sh" npm
has_binaryen || install_newer binaryen binaryen=121 binaryen@121

cd "$KILN_CHECKOUT"
if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  echo "==> Installing JavaScript tools"
  npm ci --ignore-scripts
  cp package-lock.json node_modules/.installed-lock.json
fi
