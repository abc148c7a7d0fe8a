// Allocates and frees small objects in random order.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

enum { kSlots = 1 << 16, kSteps = 20000000 };

int main(void) {
  static unsigned char* slots[kSlots];
  unsigned sum = 0;
  for (int step = 0; step < kSteps; step++) {
    const uint32_t random = next_random();
    unsigned char** slot = &slots[random % kSlots];
    if (*slot) sum += **slot;
    free(*slot);
    *slot = malloc(8 + (random >> 24));
    if (!*slot) return 1;
    **slot = (unsigned char)step;
  }
  printf("%u\n", sum);
}
