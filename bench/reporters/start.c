// Linked into a program, reports the milliseconds from the start of the process or page to `main`.
#include <emscripten.h>
#include <stdio.h>

__attribute__((constructor)) static void report(void) {
  fprintf(stderr, "%f\n", emscripten_get_now());
}
