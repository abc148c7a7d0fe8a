# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

# SQLite's tests need a Tcl library for the target, so a job is compared with a native build.
need_packages tcl
unpack sqlite3
BUILD_CC=cc CFLAGS=-O2 LDFLAGS=-sNODERAWFS emconfigure ./configure --disable-threadsafe \
  --disable-tcl --disable-readline --disable-shared
emmake make BCC=cc sqlite3
cc -w shell.c sqlite3.c -o native -lm

for program in sqlite3 native; do
  "./$program" -bail "$program.db" <"$PORTS/jobs/write.sql" >"$program.out"
  "./$program" -bail "$program.db" <"$PORTS/jobs/reopen.sql" >>"$program.out"
done
diff native.out sqlite3.out
[[ $(./native sqlite3.db 'PRAGMA integrity_check') == ok ]]
