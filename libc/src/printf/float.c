// %a, %e, %f and %g, exact to the last digit. All arithmetic is on integers, so long double needs
// no software floating point, and the work grows with the exponent only.
#include "decimal.h"
#include "format.h"

enum {
  LEADING_BIT = 112,
  MANTISSA_LIMBS = 4,
  LIMB_BITS = 32,
  GROUP_DIGITS = 9,
  GROUP = 1000000000,
};

// mantissa * 2^exponent. A double is widened, so a normal number has LEADING_BIT set.
struct binary {
  unsigned __int128 mantissa;
  int exponent;
  bool negative;
  bool finite;
};

// Digit values in `buffer`, addressed by index. All outside [first, end) are zero, and
// buffer[first - 1] is free to take a carry.
struct digits {
  unsigned char* buffer;
  int first;
  int end;
  int point;     // The index of the first digit after the point.
  bool inexact;  // The number goes on after `end`.
};

static struct binary decode(const struct argument* argument, bool is_long_double) {
  uint64_t high = argument->high;
  uint64_t low = argument->low;
  int largest = 0x7fff;
  int exponent = (int)(high >> 48);
  struct binary number;
  number.negative = (int64_t)(is_long_double ? high : low) < 0;
  if (!is_long_double) {
    largest = 0x7ff;
    exponent = (int)(low >> 52);
    high = low >> 4;
    low <<= 60;
  }
  exponent &= largest;
  number.finite = exponent != largest;

  const uint64_t implicit_bit = 1ULL << (LEADING_BIT - 64);
  high &= implicit_bit - 1;
  if (exponent && number.finite) high |= implicit_bit;
  number.mantissa = (unsigned __int128)high << 64 | low;
  // Zero is given the exponent of one: it prints that way, and takes no work.
  number.exponent = (number.mantissa ? exponent + !exponent - largest / 2 : 0) - LEADING_BIT;
  return number;
}

static void store_group(unsigned char* place, uint32_t group) {
  for (int i = GROUP_DIGITS; i--; group /= 10) place[i] = group % 10;
}

static void skip_leading_zeros(struct digits* digits) {
  while (digits->first < digits->end && !digits->buffer[digits->first]) digits->first++;
}

// How a number lies in 32-bit limbs, lowest first, with its point on a limb's edge.
struct layout {
  int fraction_limbs;
  int limbs;
  int shift;
};

static struct layout lay_out(const struct binary* number) {
  struct layout layout;
  layout.fraction_limbs = number->exponent < 0 ? (LIMB_BITS - 1 - number->exponent) / LIMB_BITS : 0;
  layout.shift = number->exponent + layout.fraction_limbs * LIMB_BITS;
  layout.limbs = layout.shift / LIMB_BITS + MANTISSA_LIMBS + 1;
  if (layout.limbs < layout.fraction_limbs) layout.limbs = layout.fraction_limbs;
  return layout;
}

// Finds every digit before the point, then goes on until there are more than `wanted`: counted
// from the point if `fixed`, else from the first that is not zero.
static void find_decimal_digits(struct digits* digits, const struct binary* number,
                                struct layout layout, int wanted, bool fixed) {
  uint32_t limbs[layout.limbs];
  unsigned __int128 mantissa = number->mantissa;
  uint64_t shifted = 0;
  for (int i = 0; i < layout.limbs; i++) {
    if (i >= layout.shift / LIMB_BITS) {
      shifted = shifted >> LIMB_BITS | (uint64_t)(uint32_t)mantissa << layout.shift % LIMB_BITS;
      mantissa >>= LIMB_BITS;
    }
    limbs[i] = (uint32_t)shifted;
  }

  // Each division by 10^9 leaves the whole part's next nine digits.
  for (int top = layout.limbs; top > layout.fraction_limbs;) {
    if (!limbs[top - 1]) {
      top--;
      continue;
    }
    uint64_t rest = 0;
    for (int i = top; i-- > layout.fraction_limbs;) {
      rest = rest << LIMB_BITS | limbs[i];
      limbs[i] = rest / GROUP;
      rest %= GROUP;
    }
    digits->first -= GROUP_DIGITS;
    store_group(digits->buffer + digits->first, rest);
  }

  // Each multiplication by 10^9 carries out the fraction's next nine.
  for (int bottom = 0;;) {
    skip_leading_zeros(digits);
    while (bottom < layout.fraction_limbs && !limbs[bottom]) bottom++;
    digits->inexact = bottom < layout.fraction_limbs;
    if (!digits->inexact || digits->end - (fixed ? digits->point : digits->first) > wanted) return;
    uint64_t carry = 0;
    for (int i = bottom; i < layout.fraction_limbs; i++) {
      carry += (uint64_t)limbs[i] * GROUP;
      limbs[i] = (uint32_t)carry;
      carry >>= LIMB_BITS;
    }
    store_group(digits->buffer + digits->end, carry);
    digits->end += GROUP_DIGITS;
  }
}

// Normalises the number on the way, so that the digit before the point is 1.
static void find_hex_digits(struct digits* digits, struct binary* number) {
  while (number->mantissa && !(number->mantissa >> LEADING_BIT)) {
    number->mantissa <<= 1;
    number->exponent--;
  }
  digits->first = digits->point - 1;
  digits->end = digits->point + LEADING_BIT / 4;
  for (int i = digits->end; i-- > digits->first; number->mantissa >>= 4) {
    digits->buffer[i] = number->mantissa & 15;
  }
}

static unsigned digit_at(const struct digits* digits, int index) {
  return index >= digits->first && index < digits->end ? digits->buffer[index] : 0;
}

// Keeps `count` digits from `start` on, rounds half to even and drops trailing zeros.
static void round_digits(struct digits* digits, int start, int count, unsigned base) {
  if (count < digits->end - start) {
    const int cut = start + count;
    bool beyond_half = digits->inexact || digit_at(digits, cut - 1) % 2;
    for (int i = cut + 1; i < digits->end; i++) beyond_half |= digit_at(digits, i) != 0;
    const bool up = digit_at(digits, cut) + beyond_half > base / 2;
    digits->end = cut;
    if (up) {
      while (digit_at(digits, digits->end - 1) == base - 1) digits->end--;
      const int last = digits->end - 1;
      digits->buffer[last] = digit_at(digits, last) + 1;
      if (last < digits->first) digits->first = last;
    }
  }
  while (digits->end > digits->first && !digits->buffer[digits->end - 1]) digits->end--;
}

static void write_digits(struct sink* sink, const struct conversion* conversion,
                         const struct digits* digits, int index, size_t count) {
  for (; count--; index += index < digits->end) {
    __sink_put(sink, digit_character(digit_at(digits, index), conversion));
  }
}

// Spells "e+05" or "p-3" at the end of `buffer`, and returns its start.
static char* spell_exponent(char buffer[static DECIMAL_CAPACITY], int exponent, char marker) {
  const unsigned magnitude = exponent < 0 ? -exponent : exponent;
  char* text = (char*)to_decimal(buffer, magnitude);
  if (magnitude < 10 && (marker | LOWER_CASE) == 'e') *--text = '0';
  *--text = exponent < 0 ? '-' : '+';
  *--text = marker;
  return text;
}

static void format_not_finite(struct sink* sink, struct conversion conversion, const char* sign,
                              const char* name) {
  conversion.flags &= ~FLAG('0');
  const size_t spaces = __open_field(sink, &conversion, sign, 3);
  for (; *name; name++) __sink_put(sink, (char)(*name | (conversion.letter & LOWER_CASE)));
  __sink_repeat(sink, ' ', spaces);
}

void __format_float(struct sink* sink, const struct conversion* conversion,
                    const struct argument* argument) {
  struct binary number = decode(argument, conversion->size == sizeof(long double));
  char prefix[4] = "";
  char* const after_sign = append_sign(prefix, conversion, number.negative);
  if (!number.finite) {
    format_not_finite(sink, *conversion, prefix, number.mantissa ? "NAN" : "INF");
    return;
  }

  const char letter_case = conversion->letter & LOWER_CASE;
  const bool alternate = conversion->flags & FLAG('#');
  char style = (char)(conversion->letter | LOWER_CASE);
  int precision = conversion->precision < 0 ? 6 : conversion->precision;
  bool trims_zeros = false;

  // A limb yields at most 10 digits before the point and 32 after it; %a needs 28 in all.
  const struct layout layout = lay_out(&number);
  const int point = (layout.limbs - layout.fraction_limbs + 1) * (GROUP_DIGITS + 1);
  unsigned char buffer[point + (layout.fraction_limbs + 1) * LIMB_BITS];
  struct digits digits = {buffer, point, point, point, false};

  int exponent = 0;
  if (style == 'a') {
    after_sign[0] = '0';
    after_sign[1] = (char)('X' | letter_case);
    trims_zeros = conversion->precision < 0;
    if (trims_zeros) precision = LEADING_BIT / 4;
    find_hex_digits(&digits, &number);
    round_digits(&digits, point, precision, 16);
    exponent = number.exponent + LEADING_BIT;
  } else {
    if (style == 'g' && precision) precision--;
    // Outside %f, one digit precedes those that the precision counts.
    const bool fixed = style == 'f';
    find_decimal_digits(&digits, &number, layout, precision + (!fixed && precision < INT32_MAX),
                        fixed);
    round_digits(&digits, fixed ? point : digits.first + 1, precision, 10);
    if (number.mantissa) exponent = point - 1 - digits.first;
    if (style == 'g') {
      trims_zeros = !alternate;
      style = exponent >= -4 && exponent <= precision ? 'f' : 'e';
    }
  }

  size_t fraction = precision;
  if (style == 'e') {
    digits.point = point - exponent;
  } else if ((conversion->letter | LOWER_CASE) == 'g') {
    fraction -= exponent;
  }
  if (trims_zeros) fraction = digits.end > digits.point ? digits.end - digits.point : 0;
  const int whole = digits.point - digits.first > 1 ? digits.point - digits.first : 1;
  const bool has_point = fraction || alternate;

  char suffix_buffer[DECIMAL_CAPACITY];
  const char* const suffix =
      spell_exponent(suffix_buffer, exponent, (char)((style == 'a' ? 'P' : 'E') | letter_case));
  const size_t suffix_size = style == 'f' ? 0 : suffix_buffer + DECIMAL_CAPACITY - 1 - suffix;

  const size_t spaces =
      __open_field(sink, conversion, prefix, whole + has_point + fraction + suffix_size);
  write_digits(sink, conversion, &digits, digits.point - whole, whole);
  if (has_point) __sink_put(sink, '.');
  write_digits(sink, conversion, &digits, digits.point, fraction);
  __sink_write(sink, suffix, suffix_size);
  __sink_repeat(sink, ' ', spaces);
}
