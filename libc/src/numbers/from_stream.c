// The numbers of scanf, wcstol and wcstod, behind musl's interface.
#include "stdio_impl.h"

#include "floatscan.h"
#include "intscan.h"
#include "shgetc.h"

struct source {
  FILE* file;
};

__attribute__((noinline)) static int read_byte(FILE* file) { return shgetc(file); }
static inline int next_byte(struct source source, size_t index) { return read_byte(source.file); }

#include "parse_float.h"
#include "parse_integer.h"

// Callers learn from the stream's count how long the number was; a count of zero is a failure.
// scanf cannot put back more than a byte, so it takes no prefix of what was read.
static void finish(FILE* file, size_t taken, size_t accepted, bool takes_prefix) {
  shunget(file);
  if (accepted && (takes_prefix || accepted == taken)) {
    file->shcnt -= taken - accepted;
  } else {
    errno = EINVAL;
    shlim(file, 0);
  }
}

unsigned long long __intscan(FILE* file, unsigned base, int takes_prefix,
                             unsigned long long limit) {
  struct reader reader = start_reading((struct source){file});
  const uint64_t value = parse_integer(&reader, base, limit);
  finish(file, reader.taken, reader.accepted, takes_prefix);
  return value;
}

long double __floatscan(FILE* file, int format, int takes_prefix) {
  if ((unsigned)format > LONG_DOUBLE_FORMAT) return 0;
  struct reader reader = start_reading((struct source){file});
  union float_bits result;
  parse_float(&result, &reader, format);
  finish(file, reader.taken, reader.accepted, takes_prefix);
  if (format == FLOAT_FORMAT) return result.as_float;
  return format == DOUBLE_FORMAT ? result.as_double : result.as_long_double;
}
