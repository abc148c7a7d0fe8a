// The allocator for programs with threads: the chunks under one lock, and in front of them a cache
// for each thread, which takes and returns them in batches.
#define _BSD_SOURCE
#include "allocator.h"
#include "chunks.h"
#include "lock.h"
#include "reshaping.h"

enum {
  // Up to here each size has a list; above, each bin has one and requests are rounded up to it.
  LARGEST_EXACT = 256,
  EXACT_LISTS = LARGEST_EXACT / ALIGNMENT,
  LARGEST_CACHED = LARGEST_EXACT << 5,
  LISTS = EXACT_LISTS + (5 << BIN_PRECISION) + 1,
  // A list that holds more bytes gives half of them back.
  LIST_CAPACITY = 32768,
  // What one visit to the heap fetches.
  BATCH = 4096,
};

// Its chunks look used to the heap.
static _Thread_local struct list {
  struct chunk* first;
  size_t bytes;
} lists[LISTS];

// Every chunk in that list is at least as large as any rounded request that leads there.
static inline struct list* list_for(size_t size) {
  if (size <= LARGEST_EXACT) return &lists[size / ALIGNMENT];
  return &lists[EXACT_LISTS + bin_for(size) - bin_for(LARGEST_EXACT)];
}

static inline size_t rounded_size(size_t request) {
  const size_t size = chunk_size_for(request);
  if (size <= LARGEST_EXACT || size > LARGEST_CACHED) return size;
  const size_t step = (size_t)1 << (31 - __builtin_clz(size) - BIN_PRECISION);
  return (size + step - 1) & -step;
}

static inline void push(struct list* list, struct chunk* chunk) {
  chunk->next = list->first;
  list->first = chunk;
  list->bytes += size_of(chunk);
}

static inline struct chunk* pop(struct list* list) {
  struct chunk* const chunk = list->first;
  list->first = chunk->next;
  list->bytes -= size_of(chunk);
  return chunk;
}

__attribute__((noinline)) static void shrink(struct list* list, size_t bytes) {
  LOCK_SCOPE(__heap_lock);
  __sync_memory();
  while (list->bytes > bytes) release(pop(list));
}

hidden void __empty_thread_cache(void) {
  for (struct list* list = lists; list < lists + LISTS; list++) {
    if (list->first) shrink(list, 0);
  }
}

// Returns a used chunk of at least this size, or NULL. The caller has the lock.
static struct chunk* take_chunk(size_t size) {
  __sync_memory();
  struct chunk* chunk = find_free(size);
  if (!chunk) chunk = grow_heap(size);
  if (!chunk) {
    __empty_thread_cache();
    chunk = find_free(size);
  }
  if (chunk) claim(chunk);
  return chunk;
}

// Fills the list with neighbours where it can, which keeps threads off each other's cache lines.
static void stock(struct chunk* supply, size_t size) {
  for (size_t stocked = size; stocked + size <= BATCH; stocked += size) {
    if (!supply || size_of(supply) < size) {
      if (supply) release(supply);
      supply = find_free(size);
      if (!supply) return;
      claim(supply);
    }
    struct chunk* const chunk = supply;
    supply = split(chunk, size);
    push(list_for(size), chunk);
  }
  if (supply) release(supply);
}

static struct chunk* take_and_stock(size_t size) {
  LOCK_SCOPE(__heap_lock);
  struct chunk* const chunk = take_chunk(size);
  if (chunk) stock(split(chunk, size), size);
  return chunk;
}

__attribute__((noinline)) static void* allocate_slowly(size_t request) {
  struct chunk* const chunk =
      request > LARGEST_REQUEST ? NULL : take_and_stock(rounded_size(request));
  return chunk ? memory_of(chunk) : out_of_memory(request);
}

static void* allocate(size_t request) {
  if (request <= LARGEST_CACHED - HEADER) {
    struct list* const list = list_for(rounded_size(request));
    if (list->first) return memory_of(pop(list));
  }
  return allocate_slowly(request);
}

__attribute__((noinline)) static void release_to_heap(struct chunk* chunk) {
  LOCK_SCOPE(__heap_lock);
  __sync_memory();
  release(chunk);
}

static void deallocate(void* memory) {
  if (!memory) return;
  struct chunk* const chunk = chunk_of(memory);
  if (size_of(chunk) > LARGEST_CACHED) return release_to_heap(chunk);
  struct list* const list = list_for(size_of(chunk));
  push(list, chunk);
  if (list->bytes > LIST_CAPACITY) shrink(list, LIST_CAPACITY / 2);
}

static bool resize(struct chunk* chunk, size_t size) {
  // For a small block, moving is quicker than taking the lock.
  if (size_of(chunk) <= LARGEST_CACHED) return size <= size_of(chunk) && size > size_of(chunk) / 2;
  LOCK_SCOPE(__heap_lock);
  __sync_memory();
  return resize_in_place(chunk, size);
}

static struct chunk* align(struct chunk* chunk, size_t alignment, size_t size) {
  LOCK_SCOPE(__heap_lock);
  return cut_aligned(chunk, alignment, size);
}
