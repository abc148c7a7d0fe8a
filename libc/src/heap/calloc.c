// Built on malloc alone, so that it also serves a program's own.
#include <stdint.h>
#include <stdlib.h>

weak void* calloc(size_t count, size_t size) {
  size_t total;
  // No allocator can give SIZE_MAX bytes, so an overflow fails as any shortage does.
  if (__builtin_mul_overflow(count, size, &total)) total = SIZE_MAX;
  void* memory = malloc(total);
  return memory ? __builtin_memset(memory, 0, total) : NULL;
}
