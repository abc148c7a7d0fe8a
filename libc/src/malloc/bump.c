// The allocator that never frees: each block is the next piece of the heap, after its size.
#define _BSD_SOURCE
#include <stdint.h>
#include <unistd.h>

#include "allocator.h"

enum { ALIGNMENT = 8, HEADER = sizeof(size_t) };

static size_t* size_of(void* memory) { return (size_t*)memory - 1; }

static int take(size_t padding, size_t size) {
  intptr_t total;
  return !__builtin_add_overflow(padding, size, &total) && sbrk(total) != (void*)-1;
}

static void* allocate_aligned(size_t alignment, size_t request) {
  if (alignment < ALIGNMENT) alignment = ALIGNMENT;
  char* const start = sbrk(0);
  const size_t padding = HEADER + (-((uintptr_t)start + HEADER) & (alignment - 1));
  if (!take(padding, request)) return out_of_memory(request);
  *size_of(start + padding) = request;
  return start + padding;
}

static void* allocate(size_t request) { return allocate_aligned(ALIGNMENT, request); }

static void deallocate(void* memory) {}

static size_t usable_size(void* memory) { return memory ? *size_of(memory) : 0; }

static void* reallocate(void* memory, size_t request) {
  if (!memory) return allocate(request);
  const size_t size = *size_of(memory);
  if (request <= size) return memory;
  if ((char*)memory + size == sbrk(0) && take(0, request - size)) {
    *size_of(memory) = request;
    return memory;
  }
  void* moved = allocate(request);
  return moved ? __builtin_memcpy(moved, memory, size) : NULL;
}
