#include <emscripten/heap.h>

#include "host.h"

// All 4 GB would not fit a size_t.
static size_t to_bytes(size_t pages) {
  const size_t most = SIZE_MAX / WASM_PAGE_SIZE;
  return (pages < most ? pages : most) * WASM_PAGE_SIZE;
}

size_t emscripten_get_heap_size(void) { return to_bytes(__builtin_wasm_memory_size(0)); }

size_t emscripten_get_heap_max(void) { return to_bytes(__host_memory_limit()); }

int emscripten_resize_heap(size_t size) { return size == 0 || __make_addressable(size); }
