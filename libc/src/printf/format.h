// The engine behind the printf family.
#pragma once

#include <features.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Gathers output, so that a short call reaches its target in one piece.
struct sink {
  void (*deliver)(void* target, const char* bytes, size_t size);
  void* target;
  uint64_t delivered;
  size_t used;
  char buffer[512];
};

// Each flag's bit is its character's distance from the space.
#define FLAG(character) (1U << ((character) - ' '))

// One parsed `%...` directive.
struct conversion {
  unsigned flags;
  int width;
  int precision;  // Negative if absent.
  char letter;
  bool is_long;        // Has an `l`, which makes %c and %s wide.
  unsigned char size;  // Of the argument, in bytes.
  // Which arguments hold the value, a `*` width and a `*` precision: counted from 1, or one of
  // the two constants below.
  int value_source;
  int width_source;
  int precision_source;
};
enum { NO_ARGUMENT = 0, NEXT_ARGUMENT = -1 };

// An argument's bits. Only a long double uses `high`.
struct argument {
  uint64_t low;
  uint64_t high;
};

typedef void float_formatter(struct sink*, const struct conversion*, const struct argument*);
hidden float_formatter __format_float;

// Formats to `deliver`. Returns the length, or -1 with errno set. Callers that have no
// floating-point argument pass a null `format_float` and so do not link one.
hidden int __format(void (*deliver)(void*, const char*, size_t), void* target, const char* format,
                    va_list arguments, float_formatter* format_float);

hidden int __format_to_stream(FILE* file, const char* format, va_list arguments,
                              float_formatter* format_float);

hidden void __sink_put(struct sink* sink, char byte);
hidden void __sink_write(struct sink* sink, const char* bytes, size_t size);
hidden void __sink_repeat(struct sink* sink, char byte, size_t count);
hidden void __sink_drain(struct sink* sink);

// Writes what precedes a body of `size` bytes: padding, `prefix`, and zeros for the 0 flag.
// Returns the number of spaces that must follow the body.
hidden size_t __open_field(struct sink* sink, const struct conversion* conversion,
                           const char* prefix, size_t size);

// Writes a number's sign, if it has one, at `prefix`. Returns the end.
static inline char* append_sign(char* prefix, const struct conversion* conversion, bool negative) {
  if (negative) {
    *prefix++ = '-';
  } else if (conversion->flags & FLAG('+')) {
    *prefix++ = '+';
  } else if (conversion->flags & FLAG(' ')) {
    *prefix++ = ' ';
  }
  return prefix;
}

enum { LOWER_CASE = 'a' - 'A' };

// A digit of any base up to 16, in the case of the conversion's letter.
static inline char digit_character(unsigned digit, const struct conversion* conversion) {
  return (char)(digit < 10 ? '0' + digit : ('A' - 10 + digit) | (conversion->letter & LOWER_CASE));
}
