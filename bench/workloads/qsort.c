// Sorts random integers through a comparison function.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

enum { kCount = 1000000 };

static int compare(const void* left, const void* right) {
  const uint32_t a = *(const uint32_t*)left;
  const uint32_t b = *(const uint32_t*)right;
  return (a > b) - (a < b);
}

int main(void) {
  static uint32_t values[kCount];
  for (int i = 0; i < kCount; i++) values[i] = next_random();
  qsort(values, kCount, sizeof *values, compare);
  unsigned hash = 0;
  for (int i = 0; i < kCount; i++) hash = hash * 31 + values[i];
  printf("%u\n", hash);
}
