// With -sJSPI this is linked ahead of libc, in place of emscripten/features.c.
#include <emscripten.h>

void __host_suspend(unsigned milliseconds);

int emscripten_has_asyncify(void) { return 1; }

void emscripten_sleep(unsigned milliseconds) { __host_suspend(milliseconds); }

void __kiln_sleep_if_able(unsigned milliseconds) { __host_suspend(milliseconds); }
