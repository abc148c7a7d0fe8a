// Finding a byte. Blocks are aligned, so none that holds a valid byte crosses the end of memory.
#define _GNU_SOURCE
#include <string.h>

#include "block.h"

enum { STOPS_AT_ZERO = 1, HAS_LIMIT = 2 };

// Returns the offset of the first `byte`; with HAS_LIMIT, `limit` if that comes first.
ALWAYS_INLINE size_t find(const char* text, int byte, size_t limit, unsigned rules) {
  const block wanted = repeated(byte);
  const size_t skipped = (uintptr_t)text % BLOCK;
  marks relevant = marks_from(skipped);
  if (rules & HAS_LIMIT && !limit) return 0;
  for (const char* place = text - skipped;; relevant = marks_from(0)) {
    const block bytes = load(place);
    block result = equal(bytes, wanted);
    if (rules & STOPS_AT_ZERO) result |= equal(bytes, repeated(0));
    const marks found = marks_of(result) & relevant;
    if (found) {
      const size_t offset = place - text + first_mark(found);
      return rules & HAS_LIMIT && BLOCK > 1 && offset > limit ? limit : offset;
    }
    place += BLOCK;
    if (rules & HAS_LIMIT && (size_t)(place - text) >= limit) return limit;
  }
}

weak size_t strlen(const char* text) { return find(text, 0, 0, 0); }

weak size_t strnlen(const char* text, size_t limit) { return find(text, 0, limit, HAS_LIMIT); }

weak void* memchr(const void* bytes, int byte, size_t size) {
  const size_t offset = find(bytes, byte, size, HAS_LIMIT);
  return offset < size ? (char*)bytes + offset : NULL;
}

char* __strchrnul(const char* text, int byte) {
  return (char*)text + find(text, byte, 0, STOPS_AT_ZERO);
}
weak_alias(__strchrnul, strchrnul);

weak char* strchr(const char* text, int byte) {
  char* const found = __strchrnul(text, byte);
  return *found == (char)byte ? found : NULL;
}

void* __memrchr(const void* bytes, int byte, size_t size) {
  if (!size) return NULL;
  const char* const start = bytes;
  const char* place = start + size - 1;
  const size_t last = (uintptr_t)place % BLOCK;
  marks relevant = ~(marks_from(last) << BITS_PER_MARK);
  for (place -= last;; place -= BLOCK, relevant = marks_from(0)) {
    const marks found = marks_of(equal(load(place), repeated(byte))) & relevant;
    if (found) return place + last_mark(found) >= start ? (char*)place + last_mark(found) : NULL;
    if (place <= start) return NULL;
  }
}
weak_alias(__memrchr, memrchr);
