// Each phase allocates larger objects than the last and frees all but a few, which pin the heap.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

enum { kPhaseBytes = 8 << 20, kSmallest = 16 };

int main(void) {
  static void* objects[kPhaseBytes / kSmallest];
  unsigned survivors = 0;
  for (unsigned size = kSmallest; size < 4096; size += size / 2) {
    const unsigned count = kPhaseBytes / size;
    for (unsigned i = 0; i < count; i++) objects[i] = malloc(size + next_random() % size);
    for (unsigned i = 0; i < count; i++) {
      if (next_random() % 16) {
        free(objects[i]);
      } else {
        survivors += objects[i] != NULL;
      }
    }
  }
  printf("%u\n", survivors);
}
