# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack pcre2
LDFLAGS=-sNODERAWFS emconfigure ./configure --enable-pcre2-16 --enable-pcre2-32 \
  --disable-pcre2grep-callout-fork
emmake make
emmake make check
