// The allocator: boundary tags and segregated free lists, with a fast lane for small blocks.
//
// A chunk is a 4-byte header followed by the caller's 8-aligned bytes. A free chunk is in the bin
// for its size, repeats its size in its last word, and never borders another free one. Each
// stretch of memory from sbrk ends in a fence: a header of size zero.
//
// The fast lane holds chunks that still look used: freed small ones on LIFO lists, and one larger
// chunk that new small ones are cut from. It is emptied before the heap grows, so it never costs
// memory. TINY_MALLOC leaves it out and has coarser bins.
#define _BSD_SOURCE
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

#include "allocator.h"

#ifdef TINY_MALLOC
enum { LARGEST_QUICK = 0, BIN_PRECISION = 0 };
#else
enum { LARGEST_QUICK = 256, BIN_PRECISION = 3 };
#endif

enum {
  HAS_FAST_LANE = LARGEST_QUICK > 0,
  ALIGNMENT = 8,
  HEADER = sizeof(size_t),
  SMALLEST_CHUNK = 16,
  // Leaves room for rounding up within sbrk's signed argument.
  LARGEST_REQUEST = PTRDIFF_MAX - 2 * PAGESIZE,
  // Each power of two is split into 2^BIN_PRECISION bins.
  BINS = 32 << BIN_PRECISION,
  // How many chunks of a bin are tried before one that surely fits is split.
  FIT_ATTEMPTS = 16,
};

// Flags in the low bits of a header.
enum { FREE = 1, FOLLOWS_FREE = 2 };

struct chunk {
  size_t header;
  struct chunk* next;
  struct chunk** link;  // The pointer that leads here.
};

static struct chunk* bins[BINS];
// A set bit means that the bin may hold a chunk; searches clear the stale ones.
static uint32_t occupied[BINS / 32];
static struct chunk* quick[LARGEST_QUICK / ALIGNMENT + 1];
static struct chunk* carving;
static struct chunk* last_fence;

static size_t size_of(const struct chunk* chunk) { return chunk->header & -ALIGNMENT; }
static struct chunk* at(void* base, size_t offset) { return (void*)((uintptr_t)base + offset); }
static struct chunk* after(struct chunk* chunk) { return at(chunk, size_of(chunk)); }
static size_t* word_before(struct chunk* chunk) { return (size_t*)chunk - 1; }
static struct chunk* chunk_of(void* memory) { return at(memory, -HEADER); }
static void* memory_of(struct chunk* chunk) { return at(chunk, HEADER); }

static size_t chunk_size_for(size_t request) {
  const size_t size = (request + HEADER + ALIGNMENT - 1) & -ALIGNMENT;
  return size < SMALLEST_CHUNK ? SMALLEST_CHUNK : size;
}

static unsigned bin_for(size_t size) {
  const unsigned power = 31 - __builtin_clz(size);
  return (power << BIN_PRECISION) + ((size >> (power - BIN_PRECISION)) - (1 << BIN_PRECISION));
}

// Takes a chunk out of its bin and marks it used.
static void claim(struct chunk* chunk) {
  *chunk->link = chunk->next;
  if (chunk->next) chunk->next->link = chunk->link;
  chunk->header &= ~FREE;
  after(chunk)->header &= ~FOLLOWS_FREE;
}

static void absorb_next_if_free(struct chunk* chunk) {
  struct chunk* next = after(chunk);
  if (!(next->header & FREE)) return;
  claim(next);
  chunk->header += size_of(next);
}

// Merges a used chunk with its free neighbours and puts the result in its bin.
static void release(struct chunk* chunk) {
  absorb_next_if_free(chunk);
  size_t size = size_of(chunk);
  if (chunk->header & FOLLOWS_FREE) {
    chunk = at(chunk, -*word_before(chunk));
    claim(chunk);
    size += size_of(chunk);
  }
  chunk->header = size | FREE;
  after(chunk)->header |= FOLLOWS_FREE;
  *word_before(after(chunk)) = size;

  const unsigned bin = bin_for(size);
  chunk->link = &bins[bin];
  chunk->next = bins[bin];
  if (chunk->next) chunk->next->link = &chunk->next;
  bins[bin] = chunk;
  occupied[bin / 32] |= 1U << bin % 32;
}

// Cuts a used chunk down to `size`. Returns the rest as a used chunk, or NULL if it is too small.
static struct chunk* split(struct chunk* chunk, size_t size) {
  const size_t surplus = size_of(chunk) - size;
  if (surplus < SMALLEST_CHUNK) return NULL;
  chunk->header -= surplus;
  struct chunk* rest = at(chunk, size);
  rest->header = surplus;
  return rest;
}

static void trim(struct chunk* chunk, size_t size) {
  struct chunk* rest = split(chunk, size);
  if (rest) release(rest);
}

static struct chunk* find_free(size_t size) {
  unsigned bin = bin_for(size);
  struct chunk* chunk = bins[bin];
  for (int attempts = FIT_ATTEMPTS; chunk && attempts--; chunk = chunk->next) {
    if (size_of(chunk) >= size) return chunk;
  }
  for (bin++; bin < BINS;) {
    const uint32_t candidates = occupied[bin / 32] >> bin % 32;
    if (!candidates) {
      bin = (bin | 31) + 1;
      continue;
    }
    bin += __builtin_ctz(candidates);
    if (bins[bin]) return bins[bin];
    occupied[bin / 32] &= ~(1U << bin % 32);
  }
  return NULL;
}

static void replace_carving(struct chunk* chunk) {
  if (carving) release(carving);
  carving = chunk;
}

static void empty_fast_lane(void) {
  if (!HAS_FAST_LANE) return;
  replace_carving(NULL);
  for (struct chunk** list = quick; list <= &quick[LARGEST_QUICK / ALIGNMENT]; list++) {
    while (*list) {
      struct chunk* chunk = *list;
      *list = chunk->next;
      release(chunk);
    }
  }
}

// Grows the heap until it ends in a free chunk of `size` bytes or more, and returns that chunk.
static struct chunk* grow_heap(size_t size) {
  char* const start = sbrk(0);
  // Someone else may have moved the break; the new memory is then a stretch of its own.
  const bool adjoins = start == memory_of(last_fence);
  struct chunk* chunk = adjoins ? last_fence : at(start, (HEADER - (uintptr_t)start) % ALIGNMENT);
  const size_t present = adjoins && chunk->header & FOLLOWS_FREE ? *word_before(chunk) : 0;
  if (present >= size) return at(chunk, -present);

  // Memory comes in pages, so stopping short of a page's end would save nothing.
  const uint64_t needed_end = (uint64_t)(uintptr_t)chunk + (size - present) + SMALLEST_CHUNK;
  const uint64_t end = (needed_end + PAGESIZE - 1) & -PAGESIZE;
  if (sbrk((intptr_t)(end - (uintptr_t)start)) == (void*)-1) return NULL;

  last_fence = chunk_of((void*)(uintptr_t)end);
  last_fence->header = 0;
  chunk->header = ((uintptr_t)last_fence - (uintptr_t)chunk) | (present ? FOLLOWS_FREE : 0);
  release(chunk);
  return at(chunk, -present);
}

// Not inlined, so that the quick path of its caller needs no registers saved.
__attribute__((noinline)) static void* allocate_slowly(size_t request) {
  if (request > LARGEST_REQUEST) return out_of_memory(request);
  const size_t size = chunk_size_for(request);
  const bool small = size <= LARGEST_QUICK;

  struct chunk* chunk = carving;
  if (small && chunk && size_of(chunk) >= size && !bins[bin_for(size)]) {
    carving = split(chunk, size);
    return memory_of(chunk);
  }

  chunk = find_free(size);
  if (!chunk) {
    empty_fast_lane();
    chunk = find_free(size);
  }
  if (!chunk) chunk = grow_heap(size);
  if (!chunk) return out_of_memory(request);
  claim(chunk);
  struct chunk* rest = split(chunk, size);
  if (rest && small) {
    replace_carving(rest);
  } else if (rest) {
    release(rest);
  }
  return memory_of(chunk);
}

static void* allocate(size_t request) {
  if (HAS_FAST_LANE && request <= LARGEST_QUICK - HEADER) {
    struct chunk** list = &quick[chunk_size_for(request) / ALIGNMENT];
    struct chunk* chunk = *list;
    if (chunk) {
      *list = chunk->next;
      return memory_of(chunk);
    }
  }
  return allocate_slowly(request);
}

static void deallocate(void* memory) {
  if (!memory) return;
  struct chunk* chunk = chunk_of(memory);
  // A small chunk that was reused next to a hole would keep that hole from ever growing.
  if (HAS_FAST_LANE && size_of(chunk) <= LARGEST_QUICK && !(chunk->header & FOLLOWS_FREE)) {
    struct chunk** list = &quick[size_of(chunk) / ALIGNMENT];
    chunk->next = *list;
    *list = chunk;
  } else {
    release(chunk);
  }
}

static size_t usable_size(void* memory) { return memory ? size_of(chunk_of(memory)) - HEADER : 0; }

// Makes a used chunk `size` bytes long if the space after it allows.
static bool resize_in_place(struct chunk* chunk, size_t size) {
  struct chunk* next = after(chunk);
  if (size > size_of(chunk)) {
    const size_t missing = size - size_of(chunk);
    const size_t available = next->header & FREE ? size_of(next) : 0;
    // The last chunk grows with the heap, unless a hole elsewhere can take it.
    if (available < missing &&
        (at(next, available) != last_fence || find_free(size) || grow_heap(missing) != next)) {
      return false;
    }
    absorb_next_if_free(chunk);
  }
  trim(chunk, size);
  return true;
}

static void* reallocate(void* memory, size_t request) {
  if (memory && request <= LARGEST_REQUEST &&
      resize_in_place(chunk_of(memory), chunk_size_for(request))) {
    return memory;
  }
  void* moved = allocate(request);
  if (moved && memory) {
    __builtin_memcpy(moved, memory, usable_size(memory));
    deallocate(memory);
  }
  return moved;
}

static void* allocate_aligned(size_t alignment, size_t request) {
  if (alignment <= ALIGNMENT) return allocate(request);
  if (request > LARGEST_REQUEST) return out_of_memory(request);

  // What precedes the aligned address must be large enough to be freed as a chunk.
  const size_t size = chunk_size_for(request);
  void* memory = allocate(SMALLEST_CHUNK + alignment + size);
  if (!memory) return NULL;
  struct chunk* lead = chunk_of(memory);
  struct chunk* chunk =
      split(lead, SMALLEST_CHUNK + (-((uintptr_t)memory + SMALLEST_CHUNK) & (alignment - 1)));
  release(lead);
  trim(chunk, size);
  return memory_of(chunk);
}
