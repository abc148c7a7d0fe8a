// Rounds a number of any length to a binary format, exactly and with integers alone.
#pragma once

#include "big_integer.h"

// The order is that of musl's __floatscan.
enum float_format { FLOAT_FORMAT, DOUBLE_FORMAT, LONG_DOUBLE_FORMAT };

// digits * 2^twos * 10^tens.
struct exact_number {
  enum { FINITE, INFINITE, NOT_A_NUMBER } kind;
  bool negative;
  int64_t twos;
  int64_t tens;
  struct big_integer digits;
};

union float_bits {
  float as_float;
  double as_double;
  long double as_long_double;
  uint64_t words[2];
};

// Uses up the number. Sets errno if it overflows, or underflows inexactly.
hidden void __round_to_format(union float_bits* result, struct exact_number* number,
                              enum float_format format);
