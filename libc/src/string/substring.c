// strstr and memmem. Few places match both the first and the last byte of a needle, and blocks
// find those quickly. Input on which that guess keeps failing goes to musl's linear-time search.
#define _GNU_SOURCE
#include <string.h>

#include "block.h"

// musl's memmem, which the manifest renames.
hidden void* __two_way_memmem(const void* haystack, size_t size, const void* needle, size_t length);

weak void* memmem(const void* haystack, size_t size, const void* needle, size_t length) {
  const char* place = haystack;
  if (BLOCK > 1 && length && length <= size) {
    const block first = repeated(*(const char*)needle);
    const block last = repeated(((const char*)needle)[length - 1]);
    const char* const final_start = place + size - length;
    // At most how many bytes were compared in vain; it must stay in proportion to the progress.
    uint64_t wasted = 0;
    for (; readable_from(place + length - 1) >= BLOCK; place += BLOCK) {
      marks found = marks_of(equal(load(place), first) & equal(load(place + length - 1), last));
      for (; found; found &= found - 1, wasted += length) {
        const char* const candidate = place + first_mark(found);
        if (candidate > final_start) return NULL;
        if (!memcmp(candidate, needle, length)) return (char*)candidate;
      }
      if (final_start - place < BLOCK) return NULL;
      if (wasted / BLOCK > (size_t)(place - (const char*)haystack) + length) break;
    }
  }
  return __two_way_memmem(place, size - (place - (const char*)haystack), needle, length);
}

weak char* strstr(const char* text, const char* needle) {
  const size_t length = strlen(needle);
  // In growing windows, so that an early match does not cost the length of the whole text.
  for (size_t step = 256;; step += step < INT32_MAX / 4 ? step : 0) {
    const size_t size = strnlen(text, step + length);
    char* const found = memmem(text, size, needle, length);
    if (found || size < step + length) return found;
    text += step;
  }
}
