// The default allocator: chunks, with a fast lane for small ones. TINY_MALLOC leaves the lane out
// and has coarser bins.
#define _BSD_SOURCE
#include "allocator.h"
#include "fast_lane.h"
#include "reshaping.h"

#ifdef TINY_MALLOC
enum { HAS_FAST_LANE = false };
#else
enum { HAS_FAST_LANE = true };
#endif

// Not inlined, so that the quick path of its caller needs no registers saved.
__attribute__((noinline)) static void* allocate_slowly(size_t request) {
  if (request > LARGEST_REQUEST) return out_of_memory(request);
  const size_t size = chunk_size_for(request);
  if (HAS_FAST_LANE && waiting) release_waiting_runs();
  struct chunk* chunk = find_free(size);
  if (HAS_FAST_LANE && !chunk) {
    empty_fast_lane();
    chunk = find_free(size);
  }
  if (!chunk) chunk = grow_heap(size);
  if (!chunk) return out_of_memory(request);
  claim(chunk);
  struct chunk* rest = split(chunk, size);
  if (HAS_FAST_LANE && rest && size <= LARGEST_QUICK) {
    replace_run(rest);
  } else if (rest) {
    release(rest);
  }
  return memory_of(chunk);
}

static void* allocate(size_t request) {
  if (HAS_FAST_LANE && request <= LARGEST_QUICK - HEADER) {
    struct chunk* const chunk = take_quickly(chunk_size_for(request));
    if (chunk) return memory_of(chunk);
  }
  return allocate_slowly(request);
}

static void deallocate(void* memory) {
  if (!memory) return;
  struct chunk* const chunk = chunk_of(memory);
  if (HAS_FAST_LANE && size_of(chunk) <= LARGEST_QUICK) {
    return_quickly(chunk);
  } else {
    release(chunk);
  }
}

static bool resize(struct chunk* chunk, size_t size) { return resize_in_place(chunk, size); }

static struct chunk* align(struct chunk* chunk, size_t alignment, size_t size) {
  return cut_aligned(chunk, alignment, size);
}
