// %a, %e, %f and %g, exact to the last digit. The number is scaled until the digits to print are a
// whole number. All arithmetic is on integers, so long double needs no software floating point.
#include "../numbers/big_integer.h"
#include "format.h"

// A double or a long double, taken apart: its limbs times 2^exponent.
struct binary {
  const uint32_t* words;
  int top_index;
  uint32_t top_limb;
  int exponent;
};

// All but those from `text` to `text + count` are zeros.
struct digits {
  const char* text;
  int count;
};

static void load(struct big_integer* number, const struct binary* binary) {
  for (int i = 0; i < binary->top_index; i++) number->limbs[i] = binary->words[i];
  number->limbs[binary->top_index] = binary->top_limb;
  number->size = binary->top_index + 1;
  number->inexact = false;
  trim(number);
}

// Multiplies by 5^fives * 2^twos, and rounds half to even.
static void scale_and_round(struct big_integer* number, int fives, int twos) {
  // Multiplications come first, since divisions drop bits. One more bit tells of the half.
  if (fives > 0) __scale(number, 5, fives);
  __scale(number, 2, twos + 1);
  if (fives < 0) __scale(number, 5, fives);
  const bool has_half = __divide(number, 2);
  if (has_half && (number->inexact || limb_at(number, 0) % 2)) __multiply_and_add(number, 1, 1);
}

// Uses up the number.
static char* spell_big(const struct printer* printer, char* end, struct big_integer* number,
                       unsigned base) {
  const uint32_t group = base == 10 ? 1000000000 : 1U << 28;
  // A leading 1 makes a group keep its zeros; the next group overwrites it.
  while (number->size > 2) end = __spell(printer, end, group + __divide(number, group), base) + 1;
  const uint64_t rest = (uint64_t)limb_at(number, 1) << LIMB_BITS | limb_at(number, 0);
  return __spell(printer, end, rest, base);
}

// Prints `count` digits from index `start`, which may be negative.
static void print_digits(struct printer* printer, struct digits digits, int start, size_t count) {
  if (FOR_SPEED && start >= 0 && start <= digits.count && count <= (size_t)(digits.count - start)) {
    __print_bytes(printer, digits.text + start, count);
    return;
  }
  for (; count; count--, start += start < digits.count) {
    __print_repeated(printer, (unsigned)start < (unsigned)digits.count ? digits.text[start] : '0',
                     1);
  }
}

// Spells "e+05" or "p-3" so that it ends at `end`, and returns its start.
static char* spell_exponent(const struct printer* printer, char* end, int exponent, bool is_hex) {
  char* text = __spell(printer, end, exponent < 0 ? -exponent : exponent, 10);
  while (end - text < 2 - is_hex) *--text = '0';
  *--text = exponent < 0 ? '-' : '+';
  *--text = in_case_of(printer, is_hex ? 'P' : 'E');
  return text;
}

static void format_not_finite(struct printer* printer, bool is_nan) {
  const int lower = printer->conversion.letter & LOWER_CASE;
  printer->conversion.flags &= ~FLAG('0');
  __print_field(printer, 0, &"INFNANinfnan"[(lower ? 6 : 0) + (is_nan ? 3 : 0)], 3);
}

// `point` digits precede the point, and `fraction` follow it.
static void print_number(struct printer* printer, struct digits digits, int point, size_t fraction,
                         const char* suffix, size_t suffix_size) {
  const int whole = point > 1 ? point : 1;
  const bool has_point = fraction || printer->conversion.flags & FLAG('#');
  const size_t spaces = __open_field(printer, whole + has_point + fraction + suffix_size);
  print_digits(printer, digits, point - whole, whole);
  __print_repeated(printer, '.', has_point);
  print_digits(printer, digits, point, fraction);
  if (!FOR_SPEED || suffix_size) __print_bytes(printer, suffix, suffix_size);
  print_repeated(printer, ' ', spaces);
}

// `number` is loaded from `binary`.
static void format_finite(struct printer* printer, struct big_integer* number,
                          const struct binary* binary) {
  int style = printer->conversion.letter | LOWER_CASE;
  int precision = printer->conversion.amounts[PRECISION];
  const bool is_hex = style == 'a';
  const bool trims_zeros =
      is_hex ? precision < 0 : style == 'g' && !(printer->conversion.flags & FLAG('#'));
  if (precision < 0) precision = is_hex ? 28 : 6;
  if (style == 'g' && precision) precision--;
  if (is_hex) add_hex_prefix(printer);

  // Of the first digit, but zero for %f. The decimal one, bits * log10(2), may be too low.
  const int bits = number->size ? bit_length(number) - 1 + binary->exponent : 0;
  int exponent = is_hex ? bits : style == 'f' ? 0 : (int)(bits * 1292913986LL >> 32);

  // Each binary place adds one decimal place, so there are no digits beyond those.
  const int last_place = binary->exponent < 0 ? -binary->exponent : 0;
  char buffer[(bits > 0 ? bits : 0) + last_place + 32];
  char* const end = buffer + sizeof buffer;
  struct digits digits;
  int places;
  for (;; exponent++, load(number, binary)) {
    // The number is multiplied by its base to this power.
    const int lead = is_hex ? 0 : exponent;
    const int most = is_hex ? 28 : last_place;
    places = precision > most + lead ? most : precision - lead;
    scale_and_round(number, is_hex ? 0 : places,
                    binary->exponent + (is_hex ? 4 * places - bits : places));
    digits.text = spell_big(printer, end, number, is_hex ? 16 : 10);
    digits.count = end - digits.text;
    if (is_hex || style == 'f' || digits.count - places <= exponent + 1) break;
  }

  int point = digits.count - places;
  size_t fraction = precision;
  if (style == 'g' && exponent >= -4 && exponent <= precision) {
    style = 'f';
    fraction -= exponent;
  }
  if (style != 'f') point = 1;
  if (trims_zeros) {
    while (digits.count && digits.text[digits.count - 1] == '0') digits.count--;
    fraction = digits.count && digits.count > point ? digits.count - point : 0;
  }

  char suffix_buffer[8];
  char* const suffix_end = suffix_buffer + sizeof suffix_buffer;
  const char* const suffix =
      style == 'f' ? suffix_end : spell_exponent(printer, suffix_end, exponent, is_hex);
  print_number(printer, digits, point, fraction, suffix, suffix_end - suffix);
}

void __format_float(struct printer* printer, const void* value) {
  struct binary binary = {.words = value, .top_index = (int)(printer->conversion.size / 4 - 1)};
  const uint32_t top = binary.words[binary.top_index];
  const int fraction_bits = printer->conversion.size == sizeof(double) ? 20 : 16;
  const int largest = INT32_MAX >> fraction_bits;
  const int biased = (int)(top >> fraction_bits) & largest;
  const bool is_normal = biased && biased != largest;
  binary.top_limb = (top & ((1U << fraction_bits) - 1)) | (uint32_t)is_normal << fraction_bits;
  binary.exponent = biased + !biased - largest / 2 - fraction_bits - binary.top_index * LIMB_BITS;

  struct big_integer number;
  load(&number, &binary);
  __set_sign(printer, top >> 31);
  if (biased == largest) {
    format_not_finite(printer, number.size);
  } else {
    format_finite(printer, &number, &binary);
  }
}
