# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

prefix=$PWD/prefix
unpack zlib zlib
(cd zlib && emconfigure ./configure --prefix="$prefix" && emmake make install)

unpack libpng1.6
cmake_build out -DCMAKE_PREFIX_PATH="$prefix"
# libpng's CMake tests start their programs without the emulator, so these are its commands.
kiln-run out/pngtest.js --strict pngtest.png | grep 'libpng passes test'
# --standard includes the error handling, which is all setjmp.
kiln-run out/pngvalid.js --standard
kiln-run out/pngvalid.js --progressive-read --interlace --size
kiln-run out/pngunknown.js default=save IDAT=save pngtest.png
kiln-run out/pngimage.js --list-combos --log contrib/pngsuite/*.png
kiln-run out/pngstest.js --log contrib/testpngs/rgb-alpha-*.png
