#include "binary_float.h"

#include <errno.h>
#include <float.h>

enum { LIMB_BITS = 32, MOST_FIVES_IN_A_LIMB = 13 };

static const struct format {
  short precision;
  // Every finite number is less than two to this power.
  short limit;
} formats[] = {
    [FLOAT_FORMAT] = {FLT_MANT_DIG, FLT_MAX_EXP},
    [DOUBLE_FORMAT] = {DBL_MANT_DIG, DBL_MAX_EXP},
    [LONG_DOUBLE_FORMAT] = {LDBL_MANT_DIG, LDBL_MAX_EXP},
};

void __multiply_and_add(struct exact_number* number, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (int i = 0; i < number->size; i++, carry >>= LIMB_BITS) {
    carry += (uint64_t)number->limbs[i] * factor;
    number->limbs[i] = (uint32_t)carry;
  }
  if (carry) number->limbs[number->size++] = (uint32_t)carry;
}

static void divide(struct exact_number* number, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = number->size; i--;) {
    const uint64_t dividend = rest << LIMB_BITS | number->limbs[i];
    const uint64_t quotient = dividend / divisor;
    number->limbs[i] = (uint32_t)quotient;
    rest = dividend - quotient * divisor;
  }
  number->inexact |= rest != 0;
  number->size -= !number->limbs[number->size - 1];
}

static uint32_t limb_at(const struct exact_number* number, int index) {
  return (unsigned)index < (unsigned)number->size ? number->limbs[index] : 0;
}

static int bit_length(const struct exact_number* number) {
  return number->size * LIMB_BITS - __builtin_clz(number->limbs[number->size - 1]);
}

// The 64 bits from `position` up, which may be negative.
static uint64_t bits_at(const struct exact_number* number, int position) {
  const int index = position >> 5;
  const int shift = position & (LIMB_BITS - 1);
  const uint64_t upper =
      (uint64_t)limb_at(number, index + 2) << LIMB_BITS | limb_at(number, index + 1);
  return upper << (LIMB_BITS - shift) | limb_at(number, index) >> shift;
}

static bool has_bits_below(const struct exact_number* number, int position) {
  int index = 0;
  while (!number->limbs[index]) index++;
  return number->inexact || index * LIMB_BITS + __builtin_ctz(number->limbs[index]) < position;
}

// Multiplies by 5^power. A quotient keeps at least `precision` bits and one to round by.
static void scale_by_fives(struct exact_number* number, int power, int precision) {
  static const uint32_t powers[MOST_FIVES_IN_A_LIMB + 1] = {
      1,     5,      25,      125,     625,      3125,      15625,
      78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};
  // A five takes less than 7/3 bits.
  const int missing = (precision + 2 - power * 7 / 3) / LIMB_BITS + 2 - number->size;
  if (power < 0 && missing > 0) {
    for (int i = number->size + missing; i--;) number->limbs[i] = limb_at(number, i - missing);
    number->size += missing;
    number->twos -= missing * LIMB_BITS;
  }
  for (int left = power < 0 ? -power : power; left > 0; left -= MOST_FIVES_IN_A_LIMB) {
    const uint32_t factor = powers[left < MOST_FIVES_IN_A_LIMB ? left : MOST_FIVES_IN_A_LIMB];
    if (power < 0) {
      divide(number, factor);
    } else {
      __multiply_and_add(number, factor, 0);
    }
  }
}

void __round_to_format(union float_bits* result, struct exact_number* number,
                       enum float_format format) {
  const int precision = formats[format].precision;
  const int limit = formats[format].limit;
  // What the last bit of a subnormal number is worth, as a power of two.
  const int least = 3 - limit - precision;
  // The word that has the exponent, and what one step of that is worth.
  uint64_t* const top = &result->words[precision / 64];
  const uint64_t exponent_unit = 1ULL << (precision - 1) % 64;
  const uint64_t infinity = (2 * limit - 1) * exponent_unit;
  result->words[0] = result->words[1] = 0;

  if (number->kind != FINITE) {
    *top = number->kind == INFINITE ? infinity : infinity + exponent_unit / 2;
  } else if (number->size) {
    // 1701 / 512 is so near to log2(10) that the estimate is off by less than the margin.
    enum { MARGIN = 16 };
    const int64_t magnitude = bit_length(number) + number->twos + number->tens * 1701 / 512;
    bool is_rounded = true;
    if (magnitude > limit + MARGIN) {
      *top = infinity;
    } else if (magnitude > least - MARGIN) {
      scale_by_fives(number, (int)number->tens, precision);
      const int exponent = (int)(number->twos + number->tens);
      int dropped = bit_length(number) - precision;
      if (exponent + dropped < least) dropped = least - exponent;

      const uint64_t low = bits_at(number, dropped);
      const bool half = bits_at(number, dropped - 1) % 2;
      const bool beyond_half = has_bits_below(number, dropped - 1);
      is_rounded = half || beyond_half;
      result->words[0] = low + (half && (beyond_half || low % 2));
      const bool carries = result->words[0] < low;
      if (format == LONG_DOUBLE_FORMAT) *top = bits_at(number, dropped + 64) + carries;
      // The leading bit, or a carry out of it, adds to the exponent.
      *top += (exponent + dropped - least) * exponent_unit;
      if (*top >= infinity) result->words[0] = 0, *top = infinity;
    }
    if (*top == infinity || (*top < exponent_unit && is_rounded)) errno = ERANGE;
  }
  if (number->negative) *top |= infinity + exponent_unit;
}
