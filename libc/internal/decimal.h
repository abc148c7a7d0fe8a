#pragma once

enum { DECIMAL_CAPACITY = 11 };

// Spells a number for a message that is built without printf. Returns its place in `buffer`.
static inline const char* to_decimal(char buffer[DECIMAL_CAPACITY], unsigned value) {
  char* digit = buffer + DECIMAL_CAPACITY;
  *--digit = 0;
  do *--digit = (char)('0' + value % 10);
  while (value /= 10);
  return digit;
}
