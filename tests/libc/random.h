// A seeded generator (SplitMix64) that gives the same numbers on every platform.
#pragma once

#include <stdint.h>

static uint64_t random_state;

static inline uint64_t random_bits(void) {
  uint64_t bits = random_state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static inline unsigned random_below(unsigned limit) { return random_bits() % limit; }
