# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack xz-utils
LDFLAGS=-sNODERAWFS emconfigure ./configure --disable-threads
emmake make
emmake make check
