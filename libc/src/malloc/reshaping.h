// realloc and aligned blocks, for the allocators that are made of chunks. Each defines the two
// functions below, taking its lock there if it has one.
#pragma once

#include "allocator.h"
#include "chunks.h"

static bool resize(struct chunk* chunk, size_t size);
static struct chunk* align(struct chunk* chunk, size_t alignment, size_t size);

static size_t usable_size(void* memory) { return memory ? size_of(chunk_of(memory)) - HEADER : 0; }

static void* reallocate(void* memory, size_t request) {
  if (memory && request <= LARGEST_REQUEST && resize(chunk_of(memory), chunk_size_for(request))) {
    return memory;
  }
  void* const moved = allocate(request);
  if (moved && memory) {
    __builtin_memcpy(moved, memory, request < usable_size(memory) ? request : usable_size(memory));
    deallocate(memory);
  }
  return moved;
}

static void* allocate_aligned(size_t alignment, size_t request) {
  if (alignment <= ALIGNMENT) return allocate(request);
  if (request > LARGEST_REQUEST) return out_of_memory(request);
  const size_t size = chunk_size_for(request);
  void* const memory = allocate(SMALLEST_CHUNK + alignment + size);
  return memory ? memory_of(align(chunk_of(memory), alignment, size)) : NULL;
}
