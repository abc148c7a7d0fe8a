#include <features.h>
#include <stddef.h>

// What __builtin_return_address compiles to. WebAssembly hides its call stack, and null is the
// builtin's answer for a frame that cannot be found.
weak void* emscripten_return_address(int level) { return NULL; }
