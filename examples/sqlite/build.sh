#!/usr/bin/env bash
# Builds SQLite as a JavaScript library, and puts it in a folder with the page that uses it.
#   examples/sqlite/build.sh FOLDER [OPTIMISATION]
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=scripts/sources.sh
. "$example/../../scripts/sources.sh"

mkdir -p "${1:?usage: build.sh FOLDER [OPTIMISATION]}"
cd "$1"
optimisation=${2:--O2}

# SQLite's own makefile joins its sources into sqlite3.c, which takes Tcl.
if [[ ! -e source/sqlite3.c ]]; then
  "$KILN_CHECKOUT/scripts/install-packages.sh" tcl
  unpack sqlite3 source
  make -s -C source -f main.mk TOP=. BCC=cc sqlite3.c >/dev/null
fi

"${KILN_BIN:-$KILN_CHECKOUT/build/bin}/emcc" source/sqlite3.c "$optimisation" -o sqlite.js \
  -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION \
  -sMODULARIZE -sEXPORT_NAME=createSqlite -sALLOW_TABLE_GROWTH -lidbfs.js \
  -sEXPORTED_FUNCTIONS=@"$example/exported-functions.txt" \
  -sEXPORTED_RUNTIME_METHODS=cwrap,addFunction,removeFunction,getValue,UTF8ToString,FS
cp "$example"/{index.html,database.js,notes.js} .
