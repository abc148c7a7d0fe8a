// Stands in for memory.fill, for the reason that memmove.c gives.
#include <string.h>

#include "pieces.h"

#define FILL_IN_FOUR(type, to, value, size)                           \
  do {                                                                \
    const size_t second = second_piece(sizeof(type), size);           \
    const size_t last = (size) - sizeof(type);                        \
    PIECE(type, to, 0) = PIECE(type, to, second) = (value);           \
    PIECE(type, to, last - second) = PIECE(type, to, last) = (value); \
  } while (0)

weak void* memset(void* target, int byte, size_t size) {
  char* const to = target;
  const uint64_t bytes = (unsigned char)byte * 0x0101010101010101ULL;
  if (size >= BULK_SIZE) {
    __builtin_memset(to, byte, size);
  } else if (size >= sizeof(wide_piece)) {
    FILL_IN_FOUR(wide_piece, to, ((wide_piece){bytes, bytes}), size);
  } else if (size >= sizeof(narrow_piece)) {
    FILL_IN_FOUR(narrow_piece, to, (uint32_t)bytes, size);
  } else if (size) {
    to[0] = to[size / 2] = to[size - 1] = (char)byte;
  }
  return target;
}
