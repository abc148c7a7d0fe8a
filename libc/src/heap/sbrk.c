// The heap lies between the program's data and the end of memory, which grows on demand.
#define _BSD_SOURCE
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

#include "host.h"
#include "lock.h"

extern char __heap_base[];

uintptr_t __program_break = (uintptr_t)__heap_base;

volatile int __heap_lock[1];

static bool add_pages(size_t count) { return __builtin_wasm_memory_grow(0, count) != SIZE_MAX; }

int __make_addressable(size_t end) {
  LOCK_SCOPE(__heap_lock);
  if (HAS_THREADS) __sync_memory();
  const size_t present = __builtin_wasm_memory_size(0);
  const size_t needed = (end - 1) / PAGESIZE + 1;
  if (needed <= present) return true;
  // Growing is slow and detaches JavaScript's views, so take an eighth more while there is room.
  if (!add_pages(needed - present + present / 8) && !add_pages(needed - present)) return false;
  if (HAS_THREADS) __publish_memory();
  __host_memory_grew();
  return true;
}

weak void* sbrk(intptr_t increment) {
  LOCK_SCOPE(__heap_lock);
  const uintptr_t old_break = __program_break;
  uintptr_t new_break;
  if (__builtin_add_overflow(old_break, increment, &new_break) ||
      new_break < (uintptr_t)__heap_base || !__make_addressable(new_break)) {
    errno = ENOMEM;
    return (void*)-1;
  }
  __program_break = new_break;
  return (void*)old_break;
}

weak int brk(void* end) {
  LOCK_SCOPE(__heap_lock);
  return sbrk((intptr_t)((uintptr_t)end - __program_break)) == (void*)-1 ? -1 : 0;
}

void* __kiln_reserve(size_t size) {
  LOCK_SCOPE(__heap_lock);
  const size_t padding = -__program_break % 8;
  if (size > INTPTR_MAX - padding) return NULL;
  char* memory = sbrk((intptr_t)(padding + size));
  return memory == (void*)-1 ? NULL : memory + padding;
}
