// Prints random values in random formats. The output must equal that of a native build.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"

static char format[64];

static char pick(const char* choices) { return choices[random_below(strlen(choices))]; }

static void make_format(const char* flags, const char* length, char letter) {
  char* next = format;
  *next++ = '%';
  for (unsigned count = random_below(4); count--;) *next++ = pick(flags);
  if (random_below(2)) next += sprintf(next, "%u", 1 + random_below(30));
  if (random_below(4)) next += sprintf(next, ".%u", random_below(random_below(20) ? 22 : 1100));
  sprintf(next, "%s%c", length, letter);
  printf("%s [", format);
}

static uint64_t any_magnitude(void) {
  const uint64_t bits = random_bits();
  return bits >> random_below(64);
}

static double any_double(void) {
  const uint64_t bits = random_bits();
  double value;
  switch (random_below(5)) {
    case 0:
      memcpy(&value, &bits, sizeof value);
      return value;
    case 1:  // Halves, quarters and so on: the ties.
      return ldexp((double)(bits % 4096), -(int)random_below(12));
    case 2:  // Just under a power of ten, where rounding adds a digit.
      value = 1;
      for (unsigned power = random_below(16); power--;) value *= 10;
      return (value - 0.5) / (bits % 2 ? 1e5 : 1);
    case 3:
      return (double[]){0.0, -0.0, INFINITY, -INFINITY, 5e-324, 1e-310, 0.1, 1e23}[bits % 8];
    default:
      return (double)(int32_t)bits / (1 + random_below(100000));
  }
}

// glibc drops the zeros that %#g keeps when rounding changes the style, so that pair is left out.
static const char* float_flags(char letter) {
  return letter == 'g' || letter == 'G' ? "-+ 0" : "-+ 0#";
}

static int print_one(void) {
  switch (random_below(6)) {
    case 0: {
      const char* length = (const char*[]){"", "h", "hh"}[random_below(3)];
      make_format("-+ 0#", length, pick("diouxX"));
      return printf(format, (int)any_magnitude());
    }
    case 1:
      make_format("-+ 0#", "ll", pick("diouxX"));
      return printf(format, (long long)any_magnitude());
    case 2:
      make_format("-", "", 's');
      return printf(format, &"a string of some length"[random_below(24)]);
    case 3: {
      // Any 64-bit mantissa is exact in the long double of every host.
      const char letter = pick("efgEG");
      make_format(float_flags(letter), "L", letter);
      const long double mantissa = any_magnitude();
      const int reach = random_below(50) ? 100 : 16300;
      return printf(format, ldexpl(mantissa, (int)random_below(2 * reach) - reach));
    }
    default: {
      // Libraries differ in how %a spells a subnormal number.
      const double value = any_double();
      const char letter = pick(fpclassify(value) == FP_SUBNORMAL ? "efg" : "aefgAEFG");
      make_format(float_flags(letter), "", letter);
      return printf(format, value);
    }
  }
}

int main(int argc, char** argv) {
  random_state = strtoull(argv[1], NULL, 10);
  for (int i = 0; i < 100000; i++) printf("] %d\n", print_one());
}
