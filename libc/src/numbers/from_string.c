// strtol, strtod and their kin.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

struct source {
  const char* text;
};

static int next_byte(struct source source, size_t index) {
  return (unsigned char)source.text[index];
}

#include "parse_float.h"
#include "parse_integer.h"

ALWAYS_INLINE void finish(const struct reader* reader, char** end) {
  if (!reader->accepted) errno = EINVAL;
  if (end) *end = (char*)reader->source.text + reader->accepted;
}

static uint64_t to_integer(const char* text, char** end, int base, uint64_t limit) {
  struct reader reader = start_reading((struct source){text});
  const uint64_t value = parse_integer(&reader, base, limit);
  finish(&reader, end);
  return value;
}

static union float_bits to_float(const char* text, char** end, enum float_format format) {
  struct reader reader = start_reading((struct source){text});
  union float_bits result;
  parse_float(&result, &reader, format);
  finish(&reader, end);
  return result;
}

#define DEFINE_TO_INTEGER(type, name, limit)                                 \
  weak type name(const char* restrict text, char** restrict end, int base) { \
    return (type)to_integer(text, end, base, limit);                         \
  }

DEFINE_TO_INTEGER(long, strtol, LONG_MAX + 1UL)
DEFINE_TO_INTEGER(long long, strtoll, LLONG_MAX + 1ULL)
DEFINE_TO_INTEGER(intmax_t, strtoimax, INTMAX_MAX + 1ULL)
DEFINE_TO_INTEGER(unsigned long, strtoul, ULONG_MAX)
DEFINE_TO_INTEGER(unsigned long long, strtoull, ULLONG_MAX)
DEFINE_TO_INTEGER(uintmax_t, strtoumax, UINTMAX_MAX)

weak float strtof(const char* restrict text, char** restrict end) {
  return to_float(text, end, FLOAT_FORMAT).as_float;
}

weak double strtod(const char* restrict text, char** restrict end) {
  return to_float(text, end, DOUBLE_FORMAT).as_double;
}

weak long double strtold(const char* restrict text, char** restrict end) {
  return to_float(text, end, LONG_DOUBLE_FORMAT).as_long_double;
}
