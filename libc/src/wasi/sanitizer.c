#include <stdlib.h>
#include <string.h>

#include "host.h"

size_t __host_sanitizer_options(char* text, size_t size) {
  const char* options = getenv("UBSAN_OPTIONS");
  if (!options) return 0;
  const size_t length = strnlen(options, size);
  memcpy(text, options, length);
  return length;
}

// WASI has no way to see the stack.
size_t __host_stack_trace(char* text, size_t size) { return 0; }
