# shellcheck shell=bash source=tests/ports/common.sh
. "$PORTS/common.sh"

# FreeType's one test needs a download, so a job is compared with a native build.
need_packages fonts-dejavu-core gcc-multilib
font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
unpack freetype
cmake_build out
emcc -O2 -sNODERAWFS -Iinclude "$PORTS/jobs/render.c" -Lout -lfreetype -o render

# It rounds differently where long has 64 bits.
cmake -B native -DCMAKE_C_FLAGS=-m32 -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
cmake --build native
cc -m32 -Iinclude "$PORTS/jobs/render.c" -Lnative -lfreetype -o native/render

native/render "$font" >expected
./render "$font" | diff expected -
