// Two threads, each of which keeps replacing blocks, most of them small.
#include <stdlib.h>

#include "timed.h"

enum { kBlocks = 4096, kRounds = 1000 };

__attribute__((noinline)) static uintptr_t replace_blocks(char** blocks, uint32_t* state) {
  uintptr_t total = 0;
  for (int i = 0; i < kBlocks; i++) {
    const uint32_t random = (*state = *state * 1664525 + 1013904223) >> 8;
    char** const block = &blocks[random % kBlocks];
    if (*block) total += **block;
    free(*block);
    *block = malloc(1 + (random >> 12) % (i % 16 ? 200 : 4000));
    **block = (char)(random % 100);
  }
  return total;
}

static void* churn(void* index) {
  char** const blocks = calloc(kBlocks, sizeof *blocks);
  uint32_t state = (uintptr_t)index;
  uintptr_t total = 0;
  for (int round = 0; round < kRounds; round++) total += replace_blocks(blocks, &state);
  return (void*)total;
}

int main(void) { time_threads(2, churn); }
