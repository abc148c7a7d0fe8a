// Copying strings. Measuring and then copying is faster than doing both a byte at a time.
#define _GNU_SOURCE
#include <string.h>

char* __stpcpy(char* target, const char* source) {
  const size_t length = strlen(source);
  return (char*)memcpy(target, source, length + 1) + length;
}
weak_alias(__stpcpy, stpcpy);

char* __stpncpy(char* target, const char* source, size_t size) {
  const size_t length = strnlen(source, size);
  memcpy(target, source, length);
  return memset(target + length, 0, size - length);
}
weak_alias(__stpncpy, stpncpy);
