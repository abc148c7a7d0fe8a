# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

unpack libjsoncpp
# Its Python tests start the program without the wrapper.
meson setup out --cross-file "$(em-config MESON_CROSS_FILE)" --buildtype release
meson compile -C out
meson test -C out --print-errorlogs unittest_jsoncpp_test
printf '#!/bin/sh\nexec kiln-run "%s" "$@"\n' "$PWD/out/jsontestrunner.js" >runner
chmod +x runner
python3 test/runjsontests.py "$PWD/runner" "$PWD/test/data"
