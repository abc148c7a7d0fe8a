// The engine behind the printf family.
#pragma once

#include <features.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "variant.h"

// Each flag's bit is its character's distance from the space.
#define FLAG(character) (1U << ((character) - ' '))

enum { WIDTH, PRECISION, VALUE };
enum { NO_ARGUMENT = 0, NEXT_ARGUMENT = -1 };

// One parsed `%...` directive.
struct conversion {
  unsigned flags;
  int letter;
  int amounts[2];  // The WIDTH, and the PRECISION, which is negative if absent.
  // Which arguments hold those and the VALUE: counted from 1, or one of the constants above.
  int sources[3];
  unsigned size;  // Of the value, in bytes.
  bool is_long;   // Has an `l`, which makes %c and %s wide.
};

typedef void deliverer(void* target, const char* bytes, size_t size);

// Gathers output, so that a short call reaches its target in one piece.
struct printer {
  struct conversion conversion;  // The current one.
  char prefix[4];                // Its sign and base.
  size_t prefix_size;
  deliverer* deliver;
  void* target;
  uint64_t delivered;
  size_t used;
  char buffer[512];
};

// `value` points to a double or a long double.
typedef void float_formatter(struct printer*, const void* value);
hidden float_formatter __format_float;

// Formats to `deliver`. Returns the length, or -1 with errno set. Callers that have no
// floating-point argument pass a null `format_float` and so do not link one.
hidden int __format(deliverer* deliver, void* target, const char* format, va_list arguments,
                    float_formatter* format_float);

hidden int __format_to_stream(FILE* file, const char* format, va_list arguments,
                              float_formatter* format_float);

hidden void __print_drain(struct printer* printer);
hidden void __print_bytes(struct printer* printer, const char* bytes, size_t size);
hidden void __print_repeated(struct printer* printer, char byte, size_t count);

// A call costs more than a byte, so the fast variant makes none for one byte or for none.
static inline void print_byte(struct printer* printer, char byte) {
  if (!FOR_SPEED || printer->used == sizeof printer->buffer) {
    __print_repeated(printer, byte, 1);
  } else {
    printer->buffer[printer->used++] = byte;
  }
}

static inline void print_repeated(struct printer* printer, char byte, size_t count) {
  if (!FOR_SPEED || count) __print_repeated(printer, byte, count);
}

// Prints what precedes a body of `size` bytes: padding, the prefix, and zeros for the 0 flag.
// Returns the number of spaces that must follow the body.
hidden size_t __open_field(struct printer* printer, size_t size);

// Prints a whole field whose body is `zeros` zeros and then `bytes`.
hidden void __print_field(struct printer* printer, size_t zeros, const char* bytes, size_t size);

// Starts the prefix with a number's sign, if it has one.
hidden void __set_sign(struct printer* printer, bool negative);

// Spells a number so that it ends at `end`, in the case of the conversion's letter, and returns
// its start. Zero has no digits.
hidden char* __spell(const struct printer* printer, char* end, uint64_t value, unsigned base);

enum { LOWER_CASE = 'a' - 'A' };

static inline char in_case_of(const struct printer* printer, int capital) {
  return (char)(capital | (printer->conversion.letter & LOWER_CASE));
}

static inline void add_hex_prefix(struct printer* printer) {
  char* const end = printer->prefix + printer->prefix_size;
  end[0] = '0';
  end[1] = in_case_of(printer, 'X');
  printer->prefix_size += 2;
}
