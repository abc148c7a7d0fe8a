// Parses `%...` directives and finds their arguments.
#pragma once

#include <limits.h>

#include "format.h"

enum { MOST_NUMBERED_ARGUMENTS = 64 };

// In this ABI a va_list points to the arguments, which lie side by side.
struct arguments {
  const char* next;
  const char* first;
  const char* format;  // Null once `sizes` is known.
  unsigned char sizes[MOST_NUMBERED_ARGUMENTS + 1];
};

static bool is_digit(char character) { return (unsigned)character - '0' < 10; }

// Saturates at INT_MAX, which makes the output overflow or the position invalid.
static const char* parse_number(const char* text, int* result) {
  uint64_t number = 0;
  for (; is_digit(*text); text++) {
    number = number * 10 + (unsigned)(*text - '0');
    if (number > INT_MAX) number = INT_MAX;
  }
  *result = (int)number;
  return text;
}

// Parses an optional `N$`.
static const char* parse_source(const char* text, int* source) {
  const char* const end = parse_number(text, source);
  if (*end == '$' && *source - 1U < MOST_NUMBERED_ARGUMENTS) return end + 1;
  *source = NEXT_ARGUMENT;
  return text;
}

static bool is_flag(char character) {
  const unsigned all = FLAG(' ') | FLAG('#') | FLAG('\'') | FLAG('+') | FLAG('-') | FLAG('0');
  return (unsigned)character - ' ' < 32 && (all & FLAG(character));
}

// Parses the position, the flags, the width and the precision.
static const char* parse_layout(const char* text, struct conversion* conversion) {
  text = parse_source(text, &conversion->sources[VALUE]);
  for (; is_flag(*text); text++) conversion->flags |= FLAG(*text);
  for (int which = WIDTH;; which = PRECISION, text++) {
    text = *text == '*' ? parse_source(text + 1, &conversion->sources[which])
                        : parse_number(text, &conversion->amounts[which]);
    if (which == PRECISION || *text != '.') return text;
  }
}

static bool is_float(int letter) {
  const int lower = letter | LOWER_CASE;
  return lower == 'a' || (lower >= 'e' && lower <= 'g');
}

// Parses what follows a `%`. Returns the position of the conversion's letter.
static const char* parse_conversion(const char* text, struct conversion* conversion) {
  *conversion = (struct conversion){.amounts[PRECISION] = -1, .sources[VALUE] = NEXT_ARGUMENT};
  if (!FOR_SPEED || *text <= '9') text = parse_layout(text, conversion);

  _Static_assert(sizeof(long) == sizeof(int) && sizeof(size_t) == sizeof(int), "wasm32 only");
  unsigned size = sizeof(int);
  int letter;
  for (;; text++) {
    letter = (unsigned char)*text;
    if (letter == 'h') {
      size = size == sizeof(short) ? sizeof(char) : sizeof(short);
    } else if (letter == 'l' && !conversion->is_long) {
      conversion->is_long = true;
    } else if ((letter | LOWER_CASE) == 'l' || letter == 'j' || letter == 'q') {
      size = sizeof(long long);
    } else if (letter != 'z' && letter != 't') {
      break;
    }
  }
  if (is_float(letter)) size = text[-1] == 'L' ? sizeof(long double) : sizeof(double);
  if (letter == '%' || letter == 'm') conversion->sources[VALUE] = NO_ARGUMENT;
  conversion->letter = letter;
  conversion->size = size;
  return text;
}

// For %n the size is that of the integer which the argument points to.
static unsigned argument_size(const struct conversion* conversion) {
  return conversion->letter == 'n' ? 0 : conversion->size;
}

// Whatever is smaller than an int takes the room of one.
static const void* take_next(struct arguments* arguments, unsigned size) {
  const uintptr_t alignment = size < 8 ? 4 : 8;
  const uintptr_t place = ((uintptr_t)arguments->next + alignment - 1) & -alignment;
  arguments->next = (const char*)place + (size < 8 ? 4 : size);
  return (const void*)place;
}

// Reaching a numbered argument takes the sizes of those before it. Any not named here is an int.
static void learn_sizes(struct arguments* arguments) {
  for (int i = 0; i <= MOST_NUMBERED_ARGUMENTS; i++) arguments->sizes[i] = 0;
  for (const char* text = arguments->format; *text; text++) {
    if (*text != '%') continue;
    struct conversion conversion;
    text = parse_conversion(text + 1, &conversion);
    if (!*text) break;
    const int source = conversion.sources[VALUE];
    if (source > 0) arguments->sizes[source] = argument_size(&conversion);
  }
  arguments->format = NULL;
}

static const void* find_argument(struct arguments* arguments, int source, unsigned size) {
  if (source != NEXT_ARGUMENT) {
    if (arguments->format) learn_sizes(arguments);
    arguments->next = arguments->first;
    for (int skipped = 1; skipped < source; skipped++) {
      take_next(arguments, arguments->sizes[skipped]);
    }
  }
  return take_next(arguments, size);
}

// Fills in the amounts that are `*`, and returns the address of the value, if there is one.
static const void* find_arguments(struct arguments* arguments, struct conversion* conversion) {
  const bool has_star = !FOR_SPEED || (conversion->sources[WIDTH] | conversion->sources[PRECISION]);
  for (int which = has_star ? WIDTH : VALUE; which <= VALUE; which++) {
    if (!conversion->sources[which]) continue;
    const void* const place = find_argument(arguments, conversion->sources[which],
                                            which == VALUE ? argument_size(conversion) : 0);
    if (which == VALUE) return place;
    conversion->amounts[which] = *(const int*)place;
    if (conversion->amounts[WIDTH] < 0) {
      conversion->flags |= FLAG('-');
      conversion->amounts[WIDTH] = (int)-(unsigned)conversion->amounts[WIDTH];
    }
  }
  return NULL;
}
