#!/usr/bin/env bash
# Downloads a Debian source package once and prints the folder that holds its files.
#   scripts/fetch-source.sh zlib          from this system's Debian release
#   scripts/fetch-source.sh musl/trixie   from another release, on the same mirror
# A private package list keeps this free of root and of changes to the system.
set -euo pipefail

package=${1:?usage: fetch-source.sh PACKAGE[/SUITE]}
# shellcheck source=/dev/null
release=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")
suite=$release
[[ $package != */* ]] || suite=${package#*/}
package=${package%/*}

downloads=${XDG_CACHE_HOME:-$HOME/.cache}/kiln/downloads
folder=$downloads/$package-$suite
state=$downloads/apt-$suite

write_source_list() {
  local mirror name
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' \
    'Created-By: Packages' 'Component: main' | sort -u | while read -r mirror name; do
    case $name in
      "$release" | "$release-updates" | "$release-security")
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
          "$mirror $suite${name#"$release"} main"
        ;;
    esac
  done >"$state/sources.list"
}

private_apt() {
  apt-get -q -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
exec 9>"$state/lock"
flock 9
if [[ ! -d $folder ]]; then
  echo "Downloading Debian's source of $package ($suite)" >&2
  write_source_list
  private_apt -q update >&2
  trap 'rm -rf "$folder.partial"' EXIT
  mkdir -p "$folder.partial"
  (cd "$folder.partial" && private_apt -q source --only-source --download-only "$package" >&2)
  mv "$folder.partial" "$folder"
fi
echo "$folder"
