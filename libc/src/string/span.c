// strspn and strcspn.
#include <string.h>

#include "block.h"

// Comparing a block with each member pays only for sets of up to so many.
enum { MOST_COMPARED = 4 };

// The length of the run of bytes for which being in the set equals `inside`.
static size_t span(const char* text, const char* set, bool inside) {
  if (BLOCK > 1 && !inside && strnlen(set, MOST_COMPARED + 1) <= MOST_COMPARED) {
    const size_t skipped = (uintptr_t)text % BLOCK;
    marks relevant = marks_from(skipped);
    for (const char* place = text - skipped;; place += BLOCK, relevant = marks_from(0)) {
      const block bytes = load(place);
      block result = equal(bytes, repeated(0));
      for (const char* member = set; *member; member++) result |= equal(bytes, repeated(*member));
      const marks found = marks_of(result) & relevant;
      if (found) return place - text + first_mark(found);
    }
  }
  uint32_t members[256 / 32] = {!inside};
  for (const unsigned char* member = (const unsigned char*)set; *member; member++) {
    members[*member / 32] |= 1U << *member % 32;
  }
  const unsigned char* next = (const unsigned char*)text;
  while ((members[*next / 32] >> *next % 32 & 1) == inside) next++;
  return (const char*)next - text;
}

weak size_t strspn(const char* text, const char* set) { return span(text, set, true); }

weak size_t strcspn(const char* text, const char* set) { return span(text, set, false); }
