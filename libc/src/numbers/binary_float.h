// Rounds a number of any length to a binary format, exactly and with integers alone.
#pragma once

#include <features.h>
#include <stdbool.h>
#include <stdint.h>

// The order is that of musl's __floatscan.
enum float_format { FLOAT_FORMAT, DOUBLE_FORMAT, LONG_DOUBLE_FORMAT };

enum {
  // Enough for the 11,564 digits of the longest tie between two long doubles. Later digits matter
  // only in whether one of them is not zero.
  SIGNIFICANT_LIMBS = 1210,
  // With room to divide the smallest such number.
  MOST_LIMBS = 1232,
};

// limbs * 2^twos * 10^tens, and a little more if `inexact`.
struct exact_number {
  enum { FINITE, INFINITE, NOT_A_NUMBER } kind;
  bool negative;
  bool inexact;
  int64_t twos;
  int64_t tens;
  int size;  // The top limb is not zero.
  uint32_t limbs[MOST_LIMBS];
};

union float_bits {
  float as_float;
  double as_double;
  long double as_long_double;
  uint64_t words[2];
};

// Only changes the limbs.
hidden void __multiply_and_add(struct exact_number* number, uint32_t factor, uint32_t addend);

// Uses up the number. Sets errno if it overflows, or underflows inexactly.
hidden void __round_to_format(union float_bits* result, struct exact_number* number,
                              enum float_format format);
