// Random allocations against a model: every block keeps its own pattern, so an overlap or a bad
// copy shows. Someone else moves the break now and then if there is a second argument.
#include <assert.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "random.h"

#ifndef STEPS
#define STEPS 300000
#endif

enum { SLOTS = 2000 };

static struct block {
  unsigned char* bytes;
  size_t size;
  unsigned char pattern;
} blocks[SLOTS], foreign;

static size_t live_bytes;

static size_t any_size(void) {
  if (random_below(200) == 0) return random_below(300000);
  return random_below(random_below(4) ? 100 : 3000);
}

static void check(const struct block* block, size_t size) {
  for (size_t i = 0; i < size; i++) assert(block->bytes[i] == block->pattern);
}

static void adopt(struct block* block, void* bytes, size_t size, size_t alignment) {
  assert(bytes && (uintptr_t)bytes % alignment == 0 && malloc_usable_size(bytes) >= size);
  live_bytes += size - block->size;
  *block = (struct block){bytes, size, 1 + random_below(255)};
  memset(bytes, block->pattern, malloc_usable_size(bytes));
}

static void release(struct block* block) {
  check(block, block->size);
  free(block->bytes);
  live_bytes -= block->size;
  *block = (struct block){0};
}

static void step(struct block* block) {
  const size_t size = any_size();
  const unsigned action = random_below(8);
  if (action < 2) {
    // NOLINTNEXTLINE(bugprone-suspicious-realloc-usage): a failure ends the test.
    block->bytes = realloc(block->bytes, size);
    check(block, size < block->size ? size : block->size);
    adopt(block, block->bytes, size, 8);
    return;
  }
  release(block);
  if (action == 2) {
    const size_t alignment = (size_t)1 << random_below(13);
    adopt(block, memalign(alignment, size), size, alignment);
  } else if (action == 3) {
    void* zeros = calloc(size, 1);
    check(&(struct block){.bytes = zeros}, size);
    adopt(block, zeros, size, 8);
  } else if (action < 7) {
    adopt(block, malloc(size), size, 8);
  }
}

// Node `index` of a binary tree has its children at twice that, and one more.
static void grow_tree(size_t index) {
  if (index >= SLOTS) return;
  const size_t size = random_below(100);
  adopt(&blocks[index], malloc(size), size, 8);
  grow_tree(2 * index);
  grow_tree((2 * index) + 1);
}

static void drop_tree(size_t index) {
  if (index >= SLOTS) return;
  drop_tree(2 * index);
  drop_tree((2 * index) + 1);
  release(&blocks[index]);
}

int main(int argc, char** argv) {
  random_state = strtoull(argv[1], NULL, 10);
  const char* start = sbrk(0);
  size_t peak = 0;
  for (int i = 0; i < STEPS; i++) {
    step(&blocks[random_below(SLOTS)]);
    if (i % 1000 == 0) {
      const size_t root = 1 + random_below(16);
      drop_tree(root);
      grow_tree(root);
    }
    if (live_bytes > peak) peak = live_bytes;
    if (argc > 2 && i % 1000 == 0) {
      check(&foreign, foreign.size);
      foreign.size = random_below(100);
      foreign.bytes = memset(sbrk((intptr_t)foreign.size), foreign.pattern = 0xa5, foreign.size);
    }
  }
  for (int i = 0; i < SLOTS; i++) release(&blocks[i]);

  const size_t heap = (char*)sbrk(0) - start;
  // With everything freed, an unbroken heap must be one block again.
  if (argc == 2) assert(malloc(heap - 64) && (char*)sbrk(0) == start + heap);
  printf("%zu %zu\n", peak, heap);
}
