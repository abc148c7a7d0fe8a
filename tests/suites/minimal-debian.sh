#!/usr/bin/env bash
# Runs the README's two commands on a clone of HEAD, in a minimal Debian 12 made with debootstrap.
# It needs root. The system stays in build/minimal-debian; while it is there, a run only pulls.
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/../../scripts/environment.sh"

root=$KILN_CHECKOUT/build/minimal-debian

make_system() {
  "$KILN_CHECKOUT/scripts/install-packages.sh" debootstrap
  local mirrors
  # shellcheck disable=SC2016 # apt expands these.
  mirrors=$(apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Origin: Debian' | sort -u)
  rm -rf "$root"
  debootstrap --variant=minbase bookworm "$root" "$(awk '$3 == "bookworm" { print $2 }' <<<"$mirrors")"
  # The same mirrors, reached in the same way.
  echo "$mirrors" >"$root/etc/apt/sources.list"
  cp /etc/hosts "$root/etc/"
  cp -r /usr/local/share/ca-certificates "$root/usr/local/share/"
  git clone "file://$KILN_CHECKOUT" "$root/kiln"
}

[[ -d $root/kiln ]] || make_system
git -C "$root/kiln" pull --ff-only

# The mounts are private, and go when the commands end.
# shellcheck disable=SC2016 # The inner shell expands these.
unshare --mount bash -ec '
  mount -t proc proc "$1/proc"
  mount --rbind /dev "$1/dev"
  chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
    bash -ec "cd /kiln && scripts/quickstart.sh && scripts/test.sh"' - "$root"
