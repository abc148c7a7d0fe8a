// An engine tells other threads of growth only at its leisure. Until then their memory.size is
// stale, and so are the bounds of memory.copy and of atomic instructions.
#include "thread.h"

static size_t shared_pages;
static _Thread_local size_t known_pages;

void __sync_memory(void) {
  if (known_pages >= LOAD(shared_pages)) return;
  known_pages = LOAD(shared_pages);
  if (__builtin_wasm_memory_size(0) < known_pages) __builtin_wasm_memory_grow(0, 0);
  __host_memory_grew();
}

void __publish_memory(void) {
  STORE(shared_pages, known_pages = __builtin_wasm_memory_size(0));
  __alert_main_thread();
}
