#include <emscripten.h>

int emscripten_has_asyncify(void) { return 0; }

// For ports, which ask before they sleep and must link either way.
void __kiln_sleep_if_able(unsigned milliseconds) {}
