// The compiler turns most calls into these instructions itself.
#include <string.h>

weak void* memcpy(void* restrict target, const void* restrict source, size_t size) {
  return __builtin_memcpy(target, source, size);
}

weak void* memmove(void* target, const void* source, size_t size) {
  return __builtin_memmove(target, source, size);
}

weak void* memset(void* target, int byte, size_t size) {
  return __builtin_memset(target, byte, size);
}
