// Comparing. Two strings are rarely aligned alike, so blocks are unaligned and stop short of the
// end of memory.
#include <string.h>

#include "block.h"

ALWAYS_INLINE int difference(const char* a, const char* b, size_t offset) {
  return (unsigned char)a[offset] - (unsigned char)b[offset];
}

ALWAYS_INLINE int compare(const char* a, const char* b, size_t limit, bool stops_at_zero) {
  size_t offset = 0;
  if (BLOCK > 1) {
    const size_t readable = readable_from(a > b ? a : b) & -BLOCK;
    for (const size_t end = limit < readable ? limit : readable; offset < end; offset += BLOCK) {
      const block bytes = load(a + offset);
      block result = unequal(bytes, load(b + offset));
      if (stops_at_zero) result |= equal(bytes, repeated(0));
      const marks found = marks_of(result);
      if (!found) continue;
      offset += first_mark(found);
      return offset < limit ? difference(a, b, offset) : 0;
    }
  }
  for (; offset < limit; offset++) {
    if (a[offset] != b[offset] || (stops_at_zero && !a[offset])) return difference(a, b, offset);
  }
  return 0;
}

weak int memcmp(const void* a, const void* b, size_t size) { return compare(a, b, size, false); }

weak int strncmp(const char* a, const char* b, size_t limit) { return compare(a, b, limit, true); }

weak int strcmp(const char* a, const char* b) { return compare(a, b, SIZE_MAX, true); }
