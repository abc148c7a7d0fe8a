// Programs are compiled to call this rather than use memory.copy, which leaves the engine's
// compiled code and so costs more than a copy of a few bytes itself.
#include <string.h>

#include "pieces.h"

// Everything is read before anything is written, so the ranges may overlap.
#define MOVE_IN_FOUR(type, to, from, size)                                        \
  do {                                                                            \
    const size_t second = second_piece(sizeof(type), size);                       \
    const size_t last = (size) - sizeof(type);                                    \
    const type a = PIECE(type, from, 0), b = PIECE(type, from, second);           \
    const type c = PIECE(type, from, last - second), d = PIECE(type, from, last); \
    PIECE(type, to, 0) = a;                                                       \
    PIECE(type, to, second) = b;                                                  \
    PIECE(type, to, last - second) = c;                                           \
    PIECE(type, to, last) = d;                                                    \
  } while (0)

static void* move(void* target, const void* source, size_t size) {
  char* const to = target;
  const char* const from = source;
  if (size >= BULK_SIZE) {
    __builtin_memmove(to, from, size);
  } else if (size >= 2 * sizeof(wide_piece)) {
    MOVE_IN_FOUR(wide_piece, to, from, size);
  } else if (size >= sizeof(wide_piece)) {
    // Storing each of these twice would cost more than the branch.
    const size_t last = size - sizeof(wide_piece);
    const wide_piece head = PIECE(wide_piece, from, 0), tail = PIECE(wide_piece, from, last);
    PIECE(wide_piece, to, 0) = head;
    PIECE(wide_piece, to, last) = tail;
  } else if (size >= sizeof(narrow_piece)) {
    MOVE_IN_FOUR(narrow_piece, to, from, size);
  } else if (size) {
    const char first = from[0], middle = from[size / 2], last = from[size - 1];
    to[0] = first;
    to[size / 2] = middle;
    to[size - 1] = last;
  }
  return target;
}

weak_alias(move, memcpy);
weak_alias(move, memmove);
