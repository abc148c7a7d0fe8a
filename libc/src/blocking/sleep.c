// With -sASYNCIFY or -sJSPI this is linked ahead of libc, in place of emscripten/features.c.
#include <emscripten.h>
#include <stdbool.h>

void __host_suspend(unsigned milliseconds);
bool __host_can_suspend(void);

int emscripten_has_asyncify(void) { return 1; }

void emscripten_sleep(unsigned milliseconds) { __host_suspend(milliseconds); }

// An exit handler cannot wait, and may well shut SDL down.
void __kiln_sleep_if_able(unsigned milliseconds) {
  if (__host_can_suspend()) __host_suspend(milliseconds);
}
