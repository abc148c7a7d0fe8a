// A stream whose bytes come from `Module.readBytes`, which takes its time.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "input.h"

#include <emscripten.h>

// clang-format off
EM_ASYNC_JS(ssize_t, read_from_page, (void* cookie, char* buffer, size_t size), {
  const bytes = await Module.readBytes(size);
  HEAPU8.set(bytes, buffer);
  return bytes.length;
})

FILE* page_input(void) {
  // clang-format on
  static FILE* stream;
  if (!stream) stream = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_from_page});
  return stream;
}
