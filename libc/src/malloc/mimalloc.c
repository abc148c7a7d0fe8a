// Upstream's mimalloc, and the memory that it lives on. Its segments come from sbrk, where they can
// lie side by side, and its huge blocks from the tiny allocator, which can reuse any size.
#define _BSD_SOURCE
#include <mimalloc.h>

#include <mimalloc-types.h>
#include <unistd.h>

#include "allocator.h"

// The tiny allocator, built with BACKING_MALLOC.
hidden void* __backing_aligned_alloc(size_t alignment, size_t request);
hidden void __backing_free(void* memory);

static struct spare_segment {
  struct spare_segment* next;
}* spare_segments;

static void* take_segment(void) {
  struct spare_segment* const spare = spare_segments;
  if (spare) {
    spare_segments = spare->next;
    return spare;
  }
  const size_t padding = -(uintptr_t)sbrk(0) % MI_SEGMENT_SIZE;
  char* const start = sbrk((intptr_t)(padding + MI_SEGMENT_SIZE));
  return start == (void*)-1 ? NULL : start + padding;
}

void* __mimalloc_take(size_t size, size_t alignment) {
  const bool is_segment = size == MI_SEGMENT_SIZE && alignment == MI_SEGMENT_SIZE;
  void* const memory = is_segment ? take_segment() : __backing_aligned_alloc(alignment, size);
  // mimalloc takes new memory to be zero.
  return memory ? __builtin_memset(memory, 0, size) : NULL;
}

void __mimalloc_return(void* memory, size_t size) {
  if (size == MI_SEGMENT_SIZE && (uintptr_t)memory % MI_SEGMENT_SIZE == 0) {
    *(struct spare_segment*)memory = (struct spare_segment){spare_segments};
    spare_segments = memory;
  } else {
    __backing_free(memory);
  }
}

static void* checked(void* memory, size_t request) {
  return memory ? memory : out_of_memory(request);
}

// mimalloc aligns its smallest blocks to 4 bytes only.
static size_t padded(size_t request) { return request < 8 ? 8 : request; }

static void* allocate(size_t request) { return checked(mi_malloc(padded(request)), request); }

static void deallocate(void* memory) { mi_free(memory); }

static void* reallocate(void* memory, size_t request) {
  return checked(mi_realloc(memory, padded(request)), request);
}

static void* allocate_aligned(size_t alignment, size_t request) {
  // An odd size, since mimalloc wrongly trusts a multiple of the alignment to be aligned anyway.
  return checked(mi_malloc_aligned(padded(request) | 1, alignment ? alignment : 1), request);
}

static size_t usable_size(void* memory) { return mi_usable_size(memory); }
