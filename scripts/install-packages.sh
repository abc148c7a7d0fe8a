#!/usr/bin/env bash
# Installs those of the given Debian packages that are missing, through sudo unless run as root.
set -euo pipefail

missing=()
for package in "$@"; do
  # shellcheck disable=SC2016 # dpkg-query expands this.
  status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) || true
  [[ $status == installed ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "==> Installing ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get -q update
"${as_root[@]}" apt-get -q install -y --no-install-recommends "${missing[@]}"
