// The grammar of strtol.
#pragma once

#include <errno.h>
#include <stdint.h>

#include "reader.h"

// As in musl's __intscan, `limit` is an unsigned type's greatest value, or the magnitude of a
// signed type's least.
ALWAYS_INLINE uint64_t parse_integer(struct reader* reader, unsigned base, uint64_t limit) {
  if (base > 36 || base == 1) return 0;
  const bool negative = take_sign(reader);
  if ((base == 0 || base == 16) && reader->current == '0') {
    advance(reader);
    accept(reader);
    if (take_letter(reader, 'x')) base = 16;
    if (!base) base = 8;
  }
  if (!base) base = 10;

  uint64_t value = 0;
  bool overflows = false;
  for (unsigned digit; (digit = digit_value(reader->current)) < base; accept(reader)) {
    // The first test spares most digits the division.
    if (value > UINT64_MAX / 64 && value > (UINT64_MAX - digit) / base) overflows = true;
    value = value * base + digit;
    advance(reader);
  }

  const bool is_signed = limit % 2 == 0;
  if (is_signed && !negative) limit--;
  if (overflows || value > limit) {
    errno = ERANGE;
    return limit;
  }
  return negative ? -value : value;
}
