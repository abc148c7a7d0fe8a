// libc's own locks. With one thread they have nothing to exclude.
#pragma once

#include "threading.h"

#ifdef __EMSCRIPTEN_PTHREADS__

#define LOCK(lock) ((void)__acquire(lock))
#define UNLOCK(lock) __release(lock)

static inline void __leave_scope(volatile int* const* held) {
  if (*held) __release(*held);
}

// Holds a lock until the end of the enclosing block. Such blocks may nest.
#define LOCK_SCOPE(lock) \
  volatile int* const held __attribute__((cleanup(__leave_scope))) = __acquire(lock) ? (lock) : 0

#else

#define LOCK(lock) ((void)(lock))
#define UNLOCK(lock) ((void)(lock))
#define LOCK_SCOPE(lock) ((void)(lock))

#endif

// Guards the program break and the allocator's chunks.
extern volatile int __heap_lock[1];
