// What the parsers read from. The includer defines `struct source` and `next_byte`, so that the
// parsers compile to plain pointer arithmetic for strings, and to stdio's for streams.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "variant.h"

struct reader {
  struct source source;
  int current;  // The byte after those that are taken.
  size_t taken;
  size_t accepted;  // The length of the longest prefix that is a number.
};

// All are inlined, so that a reader can live in registers.
ALWAYS_INLINE void advance(struct reader* reader) {
  reader->current = next_byte(reader->source, ++reader->taken);
}

ALWAYS_INLINE void accept(struct reader* reader) { reader->accepted = reader->taken; }

// Takes a letter of either case, given in lower case.
ALWAYS_INLINE bool take_letter(struct reader* reader, char letter) {
  if ((reader->current | ('a' - 'A')) != letter) return false;
  advance(reader);
  return true;
}

// Returns whether it was a minus.
ALWAYS_INLINE bool take_sign(struct reader* reader) {
  const bool negative = reader->current == '-';
  if (negative || reader->current == '+') advance(reader);
  return negative;
}

// Starts at the first byte that is not white space.
ALWAYS_INLINE struct reader start_reading(struct source source) {
  struct reader reader = {.source = source, .taken = (size_t)-1};
  do advance(&reader);
  while (reader.current == ' ' || (unsigned)reader.current - '\t' <= '\r' - '\t');
  return reader;
}

// 36 or more for what is no digit in any base.
static inline unsigned digit_value(int byte) {
  if ((unsigned)byte - '0' < 10) return byte - '0';
  const unsigned letter = (byte | ('a' - 'A')) - 'a';
  return letter < 26 ? letter + 10 : 36;
}
