# shellcheck shell=bash
# Sourced by the examples and the ports' recipes: unpacks Debian source packages.
# shellcheck source=scripts/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

# unpack PACKAGE [FOLDER]: the upstream tarball, without Debian's patches.
unpack() {
  local downloads
  downloads=$("$KILN_CHECKOUT/scripts/fetch-source.sh" "$1")
  mkdir -p "${2:-.}"
  tar -xf "$downloads"/*.orig.tar.*[z2] -C "${2:-.}" --strip-components=1
}

# unpack_patched PACKAGE FOLDER: with Debian's patches, unless the folder is there already.
unpack_patched() {
  [[ ! -d $2 ]] || return 0
  local downloads
  downloads=$("$KILN_CHECKOUT/scripts/fetch-source.sh" "$1")
  rm -rf "$2.partial"
  dpkg-source -q --no-copy -x "$downloads"/*.dsc "$2.partial" >/dev/null
  mv "$2.partial" "$2"
}
