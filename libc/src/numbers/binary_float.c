#include "binary_float.h"

#include <errno.h>
#include <float.h>

static const struct format {
  short precision;
  // Every finite number is less than two to this power.
  short limit;
} formats[] = {
    [FLOAT_FORMAT] = {FLT_MANT_DIG, FLT_MAX_EXP},
    [DOUBLE_FORMAT] = {DBL_MANT_DIG, DBL_MAX_EXP},
    [LONG_DOUBLE_FORMAT] = {LDBL_MANT_DIG, LDBL_MAX_EXP},
};

// The 64 bits from `position` up, which may be negative.
static uint64_t bits_at(const struct big_integer* number, int position) {
  const int index = position >> 5;
  const int shift = position & (LIMB_BITS - 1);
  const uint64_t upper =
      (uint64_t)limb_at(number, index + 2) << LIMB_BITS | limb_at(number, index + 1);
  return upper << (LIMB_BITS - shift) | limb_at(number, index) >> shift;
}

static bool has_bits_below(const struct big_integer* number, int position) {
  int index = 0;
  while (!number->limbs[index]) index++;
  return number->inexact || index * LIMB_BITS + __builtin_ctz(number->limbs[index]) < position;
}

// Takes the tens into the digits, of which a quotient keeps `precision` bits and one to round by.
// Returns the power of two that is left.
static int remove_tens(struct exact_number* number, int precision) {
  const int fives = (int)number->tens;
  // A five takes less than 7/3 bits.
  int missing = precision + 3 - fives * 7 / 3 - bit_length(&number->digits);
  if (fives >= 0 || missing < 0) missing = 0;
  __scale(&number->digits, 2, missing);
  __scale(&number->digits, 5, fives);
  return (int)number->twos + fives - missing;
}

void __round_to_format(union float_bits* result, struct exact_number* number,
                       enum float_format format) {
  const struct big_integer* const digits = &number->digits;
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
  } else if (digits->size) {
    // 1701 / 512 is so near to log2(10) that the estimate is off by less than the margin.
    enum { MARGIN = 16 };
    const int64_t magnitude = bit_length(digits) + number->twos + number->tens * 1701 / 512;
    bool is_rounded = true;
    if (magnitude > limit + MARGIN) {
      *top = infinity;
    } else if (magnitude > least - MARGIN) {
      const int exponent = remove_tens(number, precision);
      int dropped = bit_length(digits) - precision;
      if (exponent + dropped < least) dropped = least - exponent;

      const uint64_t low = bits_at(digits, dropped);
      const bool half = bits_at(digits, dropped - 1) % 2;
      const bool beyond_half = has_bits_below(digits, dropped - 1);
      is_rounded = half || beyond_half;
      result->words[0] = low + (half && (beyond_half || low % 2));
      const bool carries = result->words[0] < low;
      if (format == LONG_DOUBLE_FORMAT) *top = bits_at(digits, dropped + 64) + carries;
      // The leading bit, or a carry out of it, adds to the exponent.
      *top += (exponent + dropped - least) * exponent_unit;
      if (*top >= infinity) result->words[0] = 0, *top = infinity;
    }
    if (*top == infinity || (*top < exponent_unit && is_rounded)) errno = ERANGE;
  }
  if (number->negative) *top |= infinity + exponent_unit;
}
