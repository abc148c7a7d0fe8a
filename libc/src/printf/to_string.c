#include <limits.h>
#include <stdio.h>

#include "format.h"
#include "variadic.h"

struct string {
  char* next;
  size_t room;
};

static void deliver_to_string(void* target, const char* bytes, size_t size) {
  struct string* string = target;
  if (size > string->room) size = string->room;
  __builtin_memcpy(string->next, bytes, size);
  string->next += size;
  string->room -= size;
}

static int format_to_string(char* buffer, size_t size, const char* format, va_list list,
                            float_formatter* format_float) {
  struct string string = {buffer, size ? size - 1 : 0};
  const int length = __format(deliver_to_string, &string, format, list, format_float);
  if (size) *string.next = 0;
  return length;
}

weak int vsnprintf(char* restrict buffer, size_t size, const char* restrict format, va_list list) {
  return format_to_string(buffer, size, format, list, __format_float);
}

// What the compiler turns sprintf into: see to_stream.c.
weak int __small_sprintf(char* restrict buffer, const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, vsnprintf(buffer, INT_MAX, format, list));
}

weak int siprintf(char* restrict buffer, const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, format_to_string(buffer, INT_MAX, format, list, NULL));
}
