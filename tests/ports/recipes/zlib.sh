# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack zlib
LDFLAGS=-sNODERAWFS emconfigure ./configure
emmake make all
# The static and the shared library, and the 64-bit file interface.
emmake make -j1 test | tee results
grep 'zlib test OK' results
grep 'zlib shared test OK' results
