// Walks a format string, fetches the arguments and formats all but floating-point numbers.
#include "format.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "decimal.h"

// The error texts are as large as all of printf, so %m has them only if something else links them.
#pragma weak strerror

enum { MOST_NUMBERED_ARGUMENTS = 64 };

struct arguments {
  va_list next;
  va_list first;
  const char* format;
  bool sizes_known;
  unsigned char sizes[MOST_NUMBERED_ARGUMENTS + 1];
};

// Saturates at INT_MAX, which makes the output overflow or the position invalid.
static int parse_number(const char** text) {
  uint64_t number = 0;
  for (; (unsigned)**text - '0' < 10; ++*text) {
    number = number * 10 + (**text - '0');
    if (number > INT_MAX) number = INT_MAX;
  }
  return (int)number;
}

// Parses an optional `N$`.
static int parse_source(const char** text) {
  const char* next = *text;
  const int position = parse_number(&next);
  if (*next != '$' || !position || position > MOST_NUMBERED_ARGUMENTS) return NEXT_ARGUMENT;
  *text = next + 1;
  return position;
}

// Parses a width or a precision. Returns its source.
static int parse_amount(const char** text, int* amount) {
  if (**text != '*') {
    *amount = parse_number(text);
    return NO_ARGUMENT;
  }
  ++*text;
  return parse_source(text);
}

static bool is_float(char letter) {
  const char lower = (char)(letter | LOWER_CASE);
  return lower == 'a' || (lower >= 'e' && lower <= 'g');
}

static bool is_flag(char character) {
  const unsigned all = FLAG(' ') | FLAG('#') | FLAG('\'') | FLAG('+') | FLAG('-') | FLAG('0');
  return (unsigned)character - ' ' < 32 && (all & FLAG(character));
}

// Parses what follows a `%`. Returns the position of the conversion's letter.
static const char* parse_conversion(const char* text, struct conversion* conversion) {
  *conversion = (struct conversion){.precision = -1, .size = sizeof(int)};
  conversion->value_source = parse_source(&text);
  for (; is_flag(*text); text++) conversion->flags |= FLAG(*text);
  conversion->width_source = parse_amount(&text, &conversion->width);
  if (*text == '.') {
    text++;
    conversion->precision_source = parse_amount(&text, &conversion->precision);
  }

  _Static_assert(sizeof(long) == sizeof(int) && sizeof(size_t) == sizeof(int), "wasm32 only");
  for (;; text++) {
    if (*text == 'h') {
      conversion->size = conversion->size == sizeof(short) ? sizeof(char) : sizeof(short);
    } else if (*text == 'l' && !conversion->is_long) {
      conversion->is_long = true;
    } else if (*text == 'l' || *text == 'j' || *text == 'L' || *text == 'q') {
      conversion->size = sizeof(long long);
    } else if (*text != 'z' && *text != 't') {
      break;
    }
  }
  conversion->letter = *text;
  if (is_float(*text)) conversion->size = text[-1] == 'L' ? sizeof(long double) : sizeof(double);
  if (*text == '%' || *text == 'm') conversion->value_source = NO_ARGUMENT;
  return text;
}

// For %n the size is that of the integer which the argument points to.
static unsigned argument_size(const struct conversion* conversion) {
  return conversion->letter == 'n' ? sizeof(void*) : conversion->size;
}

// In this ABI a double lies like a 64-bit integer, and a long double like two of them.
static struct argument pop(va_list* list, unsigned size) {
  struct argument argument = {0, 0};
  argument.low = size < sizeof(uint64_t) ? va_arg(*list, uint32_t) : va_arg(*list, uint64_t);
  if (size == sizeof(long double)) argument.high = va_arg(*list, uint64_t);
  return argument;
}

// Reaching a numbered argument takes the sizes of those before it. Any not named here is an int.
static void learn_sizes(struct arguments* arguments) {
  __builtin_memset(arguments->sizes, sizeof(int), sizeof arguments->sizes);
  for (const char* text = arguments->format; *text; text++) {
    if (*text != '%') continue;
    struct conversion conversion;
    text = parse_conversion(text + 1, &conversion);
    if (!*text) break;
    if (conversion.value_source > 0) {
      arguments->sizes[conversion.value_source] = argument_size(&conversion);
    }
  }
  arguments->sizes_known = true;
}

static struct argument fetch(struct arguments* arguments, int source, unsigned size) {
  if (source != NEXT_ARGUMENT) {
    if (!arguments->sizes_known) learn_sizes(arguments);
    va_copy(arguments->next, arguments->first);
    for (int skipped = 1; skipped < source; skipped++) {
      pop(&arguments->next, arguments->sizes[skipped]);
    }
  }
  return pop(&arguments->next, size);
}

static void format_integer(struct sink* sink, struct conversion* conversion, uint64_t value) {
  const char letter = conversion->letter;
  const bool alternate = conversion->flags & FLAG('#');
  const unsigned unused_bits = 64 - CHAR_BIT * conversion->size;
  char prefix[4] = "";
  unsigned base = 10;

  value <<= unused_bits;
  if (letter == 'd' || letter == 'i') {
    const bool negative = (int64_t)value < 0;
    append_sign(prefix, conversion, negative);
    if (negative) value = -value;
  } else if (letter == 'o') {
    base = 8;
  } else if (letter != 'u') {
    base = 16;
    if (value && (alternate || letter == 'p')) {
      prefix[0] = '0';
      prefix[1] = letter == 'X' ? 'X' : 'x';
    }
  }
  value >>= unused_bits;

  char digits[22];
  char* const end = digits + sizeof digits;
  char* first = end;
  // Dividing by a constant is several times as fast as dividing by a variable.
  if (base == 10) {
    for (; value > UINT32_MAX; value /= 10) *--first = (char)('0' + value % 10);
    for (uint32_t rest = value; rest; rest /= 10) *--first = (char)('0' + rest % 10);
  } else {
    for (; value; value >>= __builtin_ctz(base)) {
      *--first = digit_character(value & (base - 1), conversion);
    }
  }

  const size_t count = end - first;
  size_t least = 1;
  if (conversion->precision >= 0) {
    least = conversion->precision;
    conversion->flags &= ~FLAG('0');
  }
  const size_t zeros = least > count ? least - count : alternate && base == 8;
  const size_t spaces = __open_field(sink, conversion, prefix, zeros + count);
  __sink_repeat(sink, '0', zeros);
  __sink_write(sink, first, count);
  __sink_repeat(sink, ' ', spaces);
}

static void format_bytes(struct sink* sink, const struct conversion* conversion, const char* bytes,
                         size_t size) {
  const size_t spaces = __open_field(sink, conversion, "", size);
  __sink_write(sink, bytes, size);
  __sink_repeat(sink, ' ', spaces);
}

static void format_string(struct sink* sink, const struct conversion* conversion,
                          const char* text) {
  if (!text) text = "(null)";
  size_t size = 0;
  while (size < (size_t)conversion->precision && text[size]) size++;
  format_bytes(sink, conversion, text, size);
}

// Encodes the whole characters that fit in `limit` bytes, to `sink` unless that is null. Returns
// their size, or -1 for a character that the locale lacks.
static int encode_wide(struct sink* sink, const wchar_t* text, size_t limit) {
  size_t size = 0;
  for (; size < limit && *text; text++) {
    char bytes[MB_LEN_MAX];
    const size_t count = wcrtomb(bytes, *text, NULL);
    if (count == (size_t)-1) return -1;
    if (count > limit - size) break;
    if (sink) __sink_write(sink, bytes, count);
    size += count;
  }
  return (int)size;
}

static bool format_wide(struct sink* sink, const struct conversion* conversion, const wchar_t* text,
                        size_t limit) {
  const int size = encode_wide(NULL, text, limit);
  if (size < 0) return false;
  const size_t spaces = __open_field(sink, conversion, "", size);
  encode_wide(sink, text, size);
  __sink_repeat(sink, ' ', spaces);
  return true;
}

// Returns false with errno set if the conversion fails.
static bool format_value(struct sink* sink, struct conversion* conversion, uint64_t value) {
  void* const pointer = (void*)(uintptr_t)value;
  const bool wide = conversion->is_long || !(conversion->letter & LOWER_CASE);
  switch (conversion->letter) {
    case 'd':
    case 'i':
    case 'o':
    case 'p':
    case 'u':
    case 'x':
    case 'X':
      format_integer(sink, conversion, value);
      return true;
    case 'c':
    case 'C':
      conversion->flags &= ~FLAG('0');
      if (wide && value) return format_wide(sink, conversion, (wchar_t[]){(wchar_t)value, 0}, -1);
      format_bytes(sink, conversion, &(char){(char)value}, 1);
      return true;
    case 's':
    case 'S':
      conversion->flags &= ~FLAG('0');
      if (wide && pointer) return format_wide(sink, conversion, pointer, conversion->precision);
      format_string(sink, conversion, pointer);
      return true;
    case 'm': {
      char digits[DECIMAL_CAPACITY];
      format_string(sink, conversion, strerror ? strerror(errno) : to_decimal(digits, errno));
      return true;
    }
    case 'n': {
      // Little-endian, so the count's first bytes are the count in any narrower type.
      const uint64_t count = sink->delivered + sink->used;
      __builtin_memcpy(pointer, &count, conversion->size);
      return true;
    }
    case '%':
      __sink_put(sink, '%');
      return true;
    default:
      errno = EINVAL;
      return false;
  }
}

static void fetch_amounts(struct arguments* arguments, struct conversion* conversion) {
  if (conversion->width_source) {
    conversion->width = (int)fetch(arguments, conversion->width_source, sizeof(int)).low;
    if (conversion->width < 0) {
      conversion->flags |= FLAG('-');
      conversion->width = (int)-(unsigned)conversion->width;
    }
  }
  if (conversion->precision_source) {
    conversion->precision = (int)fetch(arguments, conversion->precision_source, sizeof(int)).low;
  }
}

int __format(void (*deliver)(void*, const char*, size_t), void* target, const char* format,
             va_list list, float_formatter* format_float) {
  // Member by member, to leave the arrays untouched.
  struct sink sink;
  sink.deliver = deliver;
  sink.target = target;
  sink.delivered = sink.used = 0;
  struct arguments arguments;
  arguments.format = format;
  arguments.sizes_known = false;
  va_copy(arguments.first, list);
  va_copy(arguments.next, list);

  bool valid = true;
  for (const char* text = format; valid && *text && sink.delivered <= INT_MAX; text++) {
    if (*text != '%') {
      __sink_put(&sink, *text);
      continue;
    }
    struct conversion conversion;
    text = parse_conversion(text + 1, &conversion);
    fetch_amounts(&arguments, &conversion);
    struct argument value = {0, 0};
    if (conversion.value_source) {
      value = fetch(&arguments, conversion.value_source, argument_size(&conversion));
    }
    if (format_float && is_float(conversion.letter)) {
      format_float(&sink, &conversion, &value);
    } else {
      valid = format_value(&sink, &conversion, value.low);
    }
  }
  va_end(arguments.first);
  va_end(arguments.next);

  __sink_drain(&sink);
  if (sink.delivered <= INT_MAX) return valid ? (int)sink.delivered : -1;
  errno = EOVERFLOW;
  return -1;
}
