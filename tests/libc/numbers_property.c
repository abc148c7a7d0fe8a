// Parses random numbers and near-numbers. The output must equal that of a native build.
#include <assert.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "random.h"

enum { CAPACITY = 20000, ROUNDS = 30000 };

static char text[CAPACITY];

static char* append_any(char* next, const char* choices, unsigned count) {
  while (count--) *next++ = choices[random_below(strlen(choices))];
  *next = 0;
  return next;
}

// Halfway between two neighbouring doubles or floats, or a hair to either side.
static void make_tie(void) {
  const int precision = random_below(2) ? DBL_MANT_DIG : FLT_MANT_DIG;
  const int reach = precision == DBL_MANT_DIG ? 1140 : 180;
  const unsigned fewer_bits = random_below(4) ? 0 : random_below(precision);
  const long double odd = random_bits() >> (63 - precision + fewer_bits) | 1;
  sprintf(text, "%.780Le", ldexpl(odd, (int)random_below(2 * reach) - reach));
  char* const last = strchr(text, 'e') - 1;
  if (random_below(3) == 0) *last = '1';
  if (random_below(3) == 0) memmove(text + 18, last + 1, strlen(last + 1) + 1);
}

static void make_number(void) {
  const int is_hex = random_below(5) == 0;
  const char* const digits = is_hex            ? "0123456789abcdefABCDEF"
                             : random_below(4) ? "0123456789"
                                               : "09";
  const unsigned longest = random_below(300) ? 22 : 7000;
  char* next = append_any(text, " \t\r", random_below(2));
  next = append_any(next, "+-", random_below(2));
  if (is_hex) next = append_any(append_any(next, "0", 1), "xX", 1);
  next = append_any(next, digits, random_below(longest));
  if (random_below(3)) {
    *next++ = '.';
    next = append_any(next, digits, random_below(longest));
  }
  const int reach = (int[]){10, 50, 350, 1100, 1000000000}[random_below(5)];
  if (random_below(2))
    sprintf(next, "%c%d", is_hex ? 'p' : 'E', (int)random_below(2 * reach) - reach);
}

static void make_fragments(void) {
  static const char* const fragments[] = {"0",
                                          "1",
                                          "0x",
                                          ".",
                                          "e",
                                          "p",
                                          "-",
                                          "+",
                                          "inf",
                                          "INity",
                                          "NaN",
                                          "(",
                                          ")",
                                          "z",
                                          " ",
                                          "in",
                                          "9223372036854775807",
                                          "9223372036854775808",
                                          "18446744073709551615",
                                          "18446744073709551616"};
  char* next = text;
  for (unsigned count = 1 + random_below(5); count--;) {
    next += sprintf(next, "%s", fragments[random_below(sizeof fragments / sizeof *fragments)]);
  }
}

// Libraries differ in whether a missing number sets errno, and glibc 2.36 overlooks a bit of the
// largest subnormal numbers.
static void show(double value, const char* end, double least_normal) {
  if (fabs(value) >= least_normal / 2 && fabs(value) <= least_normal) value = errno = 0;
  printf(" %.17g,%d,%d", isnan(value) ? NAN : value, (int)(end - text), errno == ERANGE);
  errno = 0;
}

static void show_integer(unsigned long long value, const char* end) {
  printf(" %llx,%d,%d", value, (int)(end - text), errno == ERANGE);
  errno = 0;
}

// wcstod and scanf read through streams.
static void check_streams(double value, size_t length) {
  static wchar_t wide[CAPACITY];
  wchar_t* end;
  mbstowcs(wide, text, CAPACITY);
  const double from_wide = wcstod(wide, &end);
  assert((from_wide == value || isnan(value)) && end == wide + length);
  if (text[length] || !length || isnan(value)) return;
  double scanned;
  int count;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): sscanf is what is tested.
  assert(sscanf(text, "%lf%n", &scanned, &count) == 1 && scanned == value && !text[count]);
}

// Long doubles differ between hosts, but each must survive being printed in full.
static void check_long_double(void) {
  const long double mantissa = (long double)random_bits() * random_bits();
  const int reach = random_below(100) ? 200 : 16600;
  const long double value = ldexpl(mantissa, (int)random_below(2 * reach) - reach);
  sprintf(text, random_below(4) ? "%.35Le" : "%La", value);
  assert(strtold(text, NULL) == value);
}

int main(void) {
  for (int i = 0; i < ROUNDS; i++) {
    (void (*[])(void)){make_tie, make_number, make_number, make_fragments}[random_below(4)]();
    printf("%.60s:", text);
    char* end;
    errno = 0;
    const float narrow = strtof(text, &end);
    show(narrow, end, FLT_MIN);
    const double value = strtod(text, &end);
    show(value, end, DBL_MIN);
    check_streams(value, end - text);

    const int base = (int[]){0, 10, 16, 2 + (int)random_below(35)}[random_below(4)];
    errno = 0;
    const long long whole = strtoll(text, &end, base);
    show_integer(whole, end);
    const unsigned long long natural = strtoull(text, &end, base);
    show_integer(natural, end);
    putchar('\n');
    if (i % 4 == 0) check_long_double();
  }
}
