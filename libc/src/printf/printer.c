// The pieces that every conversion is printed from.
#include "format.h"

void __print_drain(struct printer* printer) {
  printer->deliver(printer->target, printer->buffer, printer->used);
  printer->delivered += printer->used;
  printer->used = 0;
}

void __print_repeated(struct printer* printer, char byte, size_t count) {
  for (; count; count--) {
    if (printer->used == sizeof printer->buffer) __print_drain(printer);
    printer->buffer[printer->used++] = byte;
  }
}

void __print_bytes(struct printer* printer, const char* bytes, size_t size) {
  if (!FOR_SPEED) {
    for (; size; size--) print_byte(printer, *bytes++);
  } else if (size > sizeof printer->buffer - printer->used) {
    __print_drain(printer);
    printer->deliver(printer->target, bytes, size);
    printer->delivered += size;
  } else {
    char* const place = printer->buffer + printer->used;
    printer->used += size;
    __builtin_memcpy(place, bytes, size);
  }
}

size_t __open_field(struct printer* printer, size_t size) {
  const unsigned flags = printer->conversion.flags;
  const size_t width = printer->conversion.amounts[WIDTH];
  size += printer->prefix_size;
  const size_t padding = width > size ? width - size : 0;

  if (!(flags & (FLAG('-') | FLAG('0')))) print_repeated(printer, ' ', padding);
  if (!FOR_SPEED || printer->prefix_size) {
    __print_bytes(printer, printer->prefix, printer->prefix_size);
  }
  if (flags & FLAG('-')) return padding;
  if (flags & FLAG('0')) print_repeated(printer, '0', padding);
  return 0;
}

void __print_field(struct printer* printer, size_t zeros, const char* bytes, size_t size) {
  const bool is_bare = FOR_SPEED && !(printer->conversion.amounts[WIDTH] | printer->prefix_size);
  const size_t spaces = is_bare ? 0 : __open_field(printer, zeros + size);
  print_repeated(printer, '0', zeros);
  __print_bytes(printer, bytes, size);
  print_repeated(printer, ' ', spaces);
}

void __set_sign(struct printer* printer, bool negative) {
  const unsigned flags = printer->conversion.flags;
  printer->prefix[0] = negative ? '-' : flags & FLAG('+') ? '+' : ' ';
  printer->prefix_size = negative || flags & (FLAG('+') | FLAG(' '));
}

char* __spell(const struct printer* printer, char* end, uint64_t value, unsigned base) {
  // Dividing by a constant is several times as fast as dividing by a variable.
  if (FOR_SPEED && base == 10) {
    for (; value > UINT32_MAX; value /= 10) *--end = (char)('0' + value % 10);
    for (uint32_t rest = value; rest; rest /= 10) *--end = (char)('0' + rest % 10);
    return end;
  }
  for (; value; value = FOR_SPEED ? value >> __builtin_ctz(base) : value / base) {
    const unsigned digit = FOR_SPEED ? value & (base - 1) : value % base;
    *--end = digit < 10 ? (char)('0' + digit) : in_case_of(printer, 'A' - 10 + (int)digit);
  }
  return end;
}
