// Walks a format string, and formats all but floating-point numbers.
#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "directive.h"

// Null unless the compiler saw a %m: the error texts are as large as all of printf.
weak const char* __errno_text(void);

static void format_integer(struct printer* printer, uint64_t value) {
  struct conversion* const conversion = &printer->conversion;
  const int letter = conversion->letter;
  const bool alternate = conversion->flags & FLAG('#');
  const unsigned unused_bits = 64 - CHAR_BIT * conversion->size;
  unsigned base = 10;

  value <<= unused_bits;
  if (letter == 'd' || letter == 'i') {
    const bool negative = (int64_t)value < 0;
    __set_sign(printer, negative);
    if (negative) value = -value;
  } else if (letter == 'o') {
    base = 8;
  } else if (letter == 'p' || (letter | LOWER_CASE) == 'x') {
    base = 16;
    if (value && (alternate || letter == 'p')) add_hex_prefix(printer);
  }

  char digits[22];
  char* const end = digits + sizeof digits;
  const char* const first = __spell(printer, end, value >> unused_bits, base);
  const int count = end - first;
  int least = conversion->amounts[PRECISION];
  if (least < 0) {
    least = 1;
  } else {
    conversion->flags &= ~FLAG('0');
  }
  __print_field(printer, least > count ? least - count : alternate && base == 8, first, count);
}

static size_t length_within(const char* text, size_t limit) {
  size_t size = 0;
  while (size < limit && text[size]) size++;
  return size;
}

// Prints the whole characters that fit in `limit` bytes. Fails for one that the locale lacks.
static bool format_wide(struct printer* printer, const wchar_t* text, size_t limit) {
  size_t spaces = 0;
  // The first pass only measures.
  for (bool prints = false;; prints = true) {
    size_t size = 0;
    for (const wchar_t* next = text; size < limit && *next; next++) {
      char bytes[MB_LEN_MAX];
      const size_t count = wcrtomb(bytes, *next, NULL);
      if (count == (size_t)-1) return false;
      if (count > limit - size) break;
      if (prints) __print_bytes(printer, bytes, count);
      size += count;
    }
    if (prints) break;
    spaces = __open_field(printer, size);
  }
  print_repeated(printer, ' ', spaces);
  return true;
}

// %c and %s, narrow or wide. `text` is the string, or the address of the character.
static bool format_text(struct printer* printer, const void* text, bool is_character) {
  struct conversion* const conversion = &printer->conversion;
  bool is_wide = conversion->is_long || !(conversion->letter & LOWER_CASE);
  size_t limit = conversion->amounts[PRECISION];
  wchar_t character[2];
  conversion->flags &= ~FLAG('0');
  if (is_character) {
    character[0] = *(const wchar_t*)text;
    character[1] = 0;
    text = character;
    limit = SIZE_MAX;
    is_wide &= character[0] != 0;
  } else if (!text) {
    text = "(null)";
    is_wide = false;
  }
  if (is_wide) return format_wide(printer, text, limit);
  __print_field(printer, 0, text, is_character ? 1 : length_within(text, limit));
  return true;
}

static bool is_one_of(int letter, const char* letters) {
  unsigned set = 0;
#pragma unroll
  for (; *letters; letters++) set |= 1U << (*letters - 'a');
  return (unsigned)letter - 'a' < 26 && set >> (letter - 'a') & 1;
}

// Returns false with errno set if the conversion fails.
static bool format_value(struct printer* printer, const void* value) {
  const int letter = printer->conversion.letter;
  const int lower = letter | LOWER_CASE;
  const char* message;
  if (letter == 'm' && __errno_text) {
    printer->conversion.is_long = false;
    message = __errno_text();
    value = (const void*)&message;
  }
  if (lower == 'c' || lower == 's' || (letter == 'm' && __errno_text)) {
    return format_text(printer, lower == 'c' ? value : *(const void* const*)value, lower == 'c');
  }
  if (lower == 'x' || is_one_of(letter, "dimopu")) {
    uint64_t bits = (unsigned)errno;
    if (value)
      bits = printer->conversion.size == 8 ? *(const uint64_t*)value : *(const unsigned*)value;
    format_integer(printer, bits);
  } else if (letter == 'n') {
    // Little-endian, so the count's first bytes are the count in any narrower type.
    const uint64_t count = printer->delivered + printer->used;
    __builtin_memcpy(*(void* const*)value, &count, printer->conversion.size);
  } else if (letter == '%') {
    __print_repeated(printer, '%', 1);
  } else {
    errno = EINVAL;
    return false;
  }
  return true;
}

int __format(deliverer* deliver, void* target, const char* format, va_list list,
             float_formatter* format_float) {
  // Member by member, to leave the arrays untouched.
  struct printer printer;
  printer.deliver = deliver;
  printer.target = target;
  printer.delivered = printer.used = 0;
  struct arguments arguments;
  arguments.first = arguments.next = list;
  arguments.format = format;

  bool valid = true;
  for (const char* text = format; valid && *text; text++) {
    if (*text != '%') {
      print_byte(&printer, *text);
      continue;
    }
    if (printer.delivered > INT_MAX) break;
    text = parse_conversion(text + 1, &printer.conversion);
    printer.prefix_size = 0;
    const void* const value = find_arguments(&arguments, &printer.conversion);
    if (format_float && is_float(printer.conversion.letter)) {
      format_float(&printer, value);
    } else {
      valid = format_value(&printer, value);
    }
  }

  __print_drain(&printer);
  if (printer.delivered <= INT_MAX) return valid ? (int)printer.delivered : -1;
  errno = EOVERFLOW;
  return -1;
}
