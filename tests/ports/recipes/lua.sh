# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

# Lua's tests are not in its tarball, so a job is compared with a native build.
unpack lua5.4
unpack lua5.4 native
make -C native/src posix MYCFLAGS=-O0
emmake make -C src posix CC=emcc AR="emar rc" RANLIB=emranlib MYLDFLAGS="-O2 -sNODERAWFS"

native/src/lua "$PORTS/jobs/job.lua" >expected
src/lua "$PORTS/jobs/job.lua" | diff expected -
src/luac -o job.luac "$PORTS/jobs/job.lua"
src/lua job.luac | diff expected -
