#include <emscripten.h>

int emscripten_has_asyncify(void) { return 0; }
