// The guards of C++'s local statics. The compiler itself tests the lowest bit.
#include "thread.h"

// Above these, a guard holds the id of the thread that is at work.
enum { DONE = 1, HAS_WAITERS = 2, OWNER_SHIFT = 2 };

int __cxa_guard_acquire(volatile int* guard) {
  const int ours = (int)((unsigned)__pthread_self()->tid << OWNER_SHIFT);
  for (int state; (state = a_cas(guard, 0, ours));) {
    if (state & DONE) return 0;
    if ((state & ~HAS_WAITERS) == ours) __abort_with("a static's initialiser needs that static");
    a_cas(guard, state, state | HAS_WAITERS);
    __futex_wait(guard, state | HAS_WAITERS, INFINITY);
  }
  return 1;
}

static void end_attempt(volatile int* guard, int state) {
  if (a_swap(guard, state) & HAS_WAITERS) __futex_wake(guard, INT_MAX);
}

void __cxa_guard_release(volatile int* guard) { end_attempt(guard, DONE); }
void __cxa_guard_abort(volatile int* guard) { end_attempt(guard, 0); }
