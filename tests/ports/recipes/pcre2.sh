# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack pcre2
LDFLAGS=-sNODERAWFS emconfigure ./configure --enable-pcre2-16 --enable-pcre2-32 \
  --disable-pcre2grep-callout-fork
emmake make
# RunGrepTest is left out: it moves the offset of a stdin that it shares with the shell, which Node
# cannot do, and expects an unknown locale to be refused, which musl does not.
emmake make check TESTS="RunTest pcre2posix_test"
