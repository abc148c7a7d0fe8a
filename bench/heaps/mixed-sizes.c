// Blocks from 8 bytes to 256 KB, of which some live a hundred times as long as the rest.
#include <stdio.h>
#include <stdlib.h>

#include "../random.h"

enum { kSlots = 8192, kBusySlots = 1024 };

int main(void) {
  static char* slots[kSlots];
  unsigned allocated = 0;
  for (int step = 0; step < 2000000; step++) {
    const unsigned reach = next_random() % 12 ? kBusySlots : kSlots;
    char** slot = &slots[next_random() % reach];
    const unsigned most = 8U << next_random() % 16;
    free(*slot);
    *slot = malloc(8 + next_random() % most);
    allocated += *slot != NULL;
  }
  printf("%u\n", allocated);
}
