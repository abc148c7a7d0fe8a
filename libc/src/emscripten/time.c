#include <emscripten.h>

#include "host.h"

double emscripten_get_now(void) { return __host_monotonic_now(); }
