// libc's own locks. One holds its owner's id, or 0.
#include "thread.h"

enum { HAS_WAITERS = 0x40000000, SPINS = 200 };

_Thread_local int __served_thread_id;

static bool is_ours(int state) {
  const int owner = state & ~HAS_WAITERS;
  return owner == __pthread_self()->tid || (owner && owner == __served_thread_id);
}

bool __try_acquire(volatile int* lock) { return !a_cas(lock, 0, __pthread_self()->tid); }

bool __is_held(volatile int* lock) { return *lock < 0 || is_ours(LOAD(*lock)); }

int __acquire(volatile int* lock) {
  if (__try_acquire(lock)) return 1;
  if (__is_held(lock)) return 0;
  for (int spins = SPINS; spins--;) {
    if (!LOAD(*lock) && __try_acquire(lock)) return 1;
  }
  for (int state; (state = a_cas(lock, 0, __pthread_self()->tid | HAS_WAITERS));) {
    if (state & HAS_WAITERS || a_cas(lock, state, state | HAS_WAITERS) == state) {
      __futex_wait(lock, state | HAS_WAITERS, INFINITY);
    }
  }
  return 1;
}

void __release(volatile int* lock) {
  if ((*lock & ~HAS_WAITERS) != __pthread_self()->tid) return;
  if (a_swap(lock, 0) & HAS_WAITERS) __futex_wake(lock, 1);
}
