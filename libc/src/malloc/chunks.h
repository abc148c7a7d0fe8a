// The heap as chunks: boundary tags and segregated free lists.
//
// A chunk is a 4-byte header followed by the caller's 8-aligned bytes. A free chunk is in the bin
// for its size, repeats its size in its last word, and never borders another free one. Each
// stretch of memory from sbrk ends in a fence: a header of size zero.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

#ifdef TINY_MALLOC
enum { BIN_PRECISION = 0 };
#else
enum { BIN_PRECISION = 3 };
#endif

enum {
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

static inline void leave_bin(struct chunk* chunk) {
  struct chunk* const next = chunk->next;
  struct chunk** const link = chunk->link;
  *link = next;
  if (next) next->link = link;
}

// Takes a chunk out of its bin and marks it used.
static void claim(struct chunk* chunk) {
  leave_bin(chunk);
  chunk->header &= ~FREE;
  after(chunk)->header &= ~FOLLOWS_FREE;
}

// Merges a used chunk with its free neighbours and puts the result in its bin.
static void release(struct chunk* chunk) {
  struct chunk* end = after(chunk);
  if (end->header & FREE) {
    leave_bin(end);
    end = after(end);
  }
  if (chunk->header & FOLLOWS_FREE) {
    chunk = at(chunk, -*word_before(chunk));
    leave_bin(chunk);
  }
  const size_t size = (uintptr_t)end - (uintptr_t)chunk;
  chunk->header = size | FREE;
  end->header |= FOLLOWS_FREE;
  *word_before(end) = size;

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
    claim(next);
    chunk->header += size_of(next);
  }
  trim(chunk, size);
  return true;
}

// Frees all but `size` aligned bytes of a used chunk, which has SMALLEST_CHUNK + `alignment` more:
// what precedes the aligned address must be large enough to be a chunk.
static inline struct chunk* cut_aligned(struct chunk* lead, size_t alignment, size_t size) {
  const uintptr_t earliest = (uintptr_t)memory_of(lead) + SMALLEST_CHUNK;
  struct chunk* const chunk = split(lead, SMALLEST_CHUNK + (-earliest & (alignment - 1)));
  release(lead);
  trim(chunk, size);
  return chunk;
}
