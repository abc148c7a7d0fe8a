# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

# FreeType's one test needs a download, so a job is compared with a native build.
need_packages fonts-dejavu-core
font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
unpack freetype
cmake_build out
emcc -O2 -sNODERAWFS -Iinclude "$PORTS/jobs/render.c" -Lout -lfreetype -o render

cmake -B native -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
cmake --build native
cc -Iinclude "$PORTS/jobs/render.c" -Lnative -lfreetype -o native/render

native/render "$font" >expected
./render "$font" | diff expected -
