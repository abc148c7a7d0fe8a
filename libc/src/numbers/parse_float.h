// The grammar of strtod.
#pragma once

#include "binary_float.h"
#include "reader.h"

ALWAYS_INLINE bool take_word(struct reader* reader, const char* word) {
  while (*word && take_letter(reader, *word)) word++;
  return !*word;
}

// Reads digits with at most one point. Returns the power of `base` that scales the limbs.
ALWAYS_INLINE int64_t parse_digits(struct reader* reader, struct big_integer* number, unsigned base,
                                   bool* has_digit) {
  int64_t power = 0;
  bool after_point = false;
  // Digits gather here until another might not fit.
  uint32_t group = 0;
  uint32_t scale = 1;
  bool is_full = false;
  for (;;) {
    const unsigned digit = digit_value(reader->current);
    if (digit >= base) {
      if (reader->current != '.' || after_point) break;
      after_point = true;
    } else if (is_full) {
      // So far out, it only matters whether any digit is not zero.
      number->inexact |= digit != 0;
      power += !after_point;
    } else {
      *has_digit = true;
      power -= after_point;
      group = group * base + digit;
      scale *= base;
      if (scale > UINT32_MAX / 16) {
        __multiply_and_add(number, scale, group);
        is_full = number->size >= SIGNIFICANT_LIMBS;
        group = 0;
        scale = 1;
      }
    }
    advance(reader);
  }
  __multiply_and_add(number, scale, group);
  return power;
}

// Is 0 if there are no digits, and stops growing far beyond what any digits could make up for.
ALWAYS_INLINE int64_t parse_exponent(struct reader* reader) {
  const bool negative = take_sign(reader);
  int64_t value = 0;
  for (unsigned digit; (digit = reader->current - '0') < 10; accept(reader)) {
    if (value < 1LL << 40) value = value * 10 + digit;
    advance(reader);
  }
  return negative ? -value : value;
}

ALWAYS_INLINE void parse_finite(struct reader* reader, struct exact_number* number) {
  bool has_digit = reader->current == '0';
  bool is_hex = false;
  if (has_digit) {
    advance(reader);
    accept(reader);
    is_hex = take_letter(reader, 'x');
    has_digit = !is_hex;
  }
  const int64_t power = parse_digits(reader, &number->digits, is_hex ? 16 : 10, &has_digit);
  if (!has_digit) return;
  accept(reader);
  const int64_t exponent = take_letter(reader, is_hex ? 'p' : 'e') ? parse_exponent(reader) : 0;
  if (is_hex) {
    number->twos = 4 * power + exponent;
  } else {
    number->tens = power + exponent;
  }
}

ALWAYS_INLINE void parse_not_finite(struct reader* reader, struct exact_number* number) {
  const bool is_nan = (reader->current | ('a' - 'A')) == 'n';
  if (!take_word(reader, is_nan ? "nan" : "inf")) return;
  accept(reader);
  number->kind = is_nan ? NOT_A_NUMBER : INFINITE;
  if (is_nan && reader->current == '(') {
    do advance(reader);
    while (digit_value(reader->current) < 36 || reader->current == '_');
    if (reader->current != ')') return;
    advance(reader);
    accept(reader);
  } else if (!is_nan && take_word(reader, "inity")) {
    accept(reader);
  }
}

ALWAYS_INLINE void parse_float(union float_bits* result, struct reader* reader,
                               enum float_format format) {
  // Member by member, to leave the limbs untouched.
  struct exact_number number;
  number.kind = FINITE;
  number.digits.inexact = false;
  number.twos = number.tens = number.digits.size = 0;
  const bool negative = take_sign(reader);
  if (reader->current > '9') {
    parse_not_finite(reader, &number);
  } else {
    parse_finite(reader, &number);
  }
  number.negative = negative && reader->accepted;
  __round_to_format(result, &number, format);
}
