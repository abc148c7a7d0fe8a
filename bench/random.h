// The same pseudo-random numbers under every C library.
#pragma once

#include <stdint.h>

static inline uint32_t next_random(void) {
  static uint32_t state = 2463534242U;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}
