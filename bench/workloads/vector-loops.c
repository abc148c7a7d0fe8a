// Loops that a compiler can vectorise: blending and summing bytes.
#include <stdio.h>

#include "../random.h"

enum { kSize = 1 << 16 };

int main(void) {
  static uint8_t front[kSize];
  static uint8_t back[kSize];
  for (int i = 0; i < kSize; i++) {
    front[i] = (uint8_t)next_random();
    back[i] = (uint8_t)next_random();
  }
  uint32_t sum = 0;
  for (int round = 0; round < 6000; round++) {
    for (int i = 0; i < kSize; i++) back[i] = (uint8_t)((front[i] + back[i] + 1) / 2 + round);
    for (int i = 0; i < kSize; i++) sum += back[i];
  }
  printf("%u\n", sum);
}
