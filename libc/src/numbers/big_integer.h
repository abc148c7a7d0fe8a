// Integers long enough to convert any floating-point number to or from decimal exactly.
#pragma once

#include <features.h>
#include <stdbool.h>
#include <stdint.h>

enum {
  LIMB_BITS = 32,
  // Enough for the 11,564 digits of the longest tie between two long doubles.
  SIGNIFICANT_LIMBS = 1210,
  // With room to divide the smallest such number.
  MOST_LIMBS = 1232,
};

struct big_integer {
  int size;      // The top limb is not zero.
  bool inexact;  // A fraction that is not zero has been dropped.
  uint32_t limbs[MOST_LIMBS];
};

hidden void __multiply_and_add(struct big_integer* number, uint32_t factor, uint32_t addend);
// Returns the remainder.
hidden uint32_t __divide(struct big_integer* number, uint32_t divisor);
// Multiplies by base^power, rounding down. The base is 2 or 5.
hidden void __scale(struct big_integer* number, unsigned base, int power);

static inline void trim(struct big_integer* number) {
  while (number->size && !number->limbs[number->size - 1]) number->size--;
}

static inline uint32_t limb_at(const struct big_integer* number, int index) {
  return (unsigned)index < (unsigned)number->size ? number->limbs[index] : 0;
}

// Of a number that is not zero.
static inline int bit_length(const struct big_integer* number) {
  return number->size * LIMB_BITS - __builtin_clz(number->limbs[number->size - 1]);
}
