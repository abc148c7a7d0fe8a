// Sleeping and waking, on which all other synchronisation stands.
#include <sched.h>
#include <threads.h>

#include "thread.h"

enum { WOKEN, VALUE_DIFFERS, TIMED_OUT };

// An alert that comes just as the main thread falls asleep is lost, and noticed this much later.
static const double MAIN_THREAD_SLICE = 20;

// Set by a wake, which the main thread would miss while it spins or serves a call.
static volatile int main_thread_was_woken;

static int sleep_on(volatile void* address, int value, double timeout) {
  const double longest = 1e12;
  const long long nanoseconds = timeout < longest ? (long long)(timeout * 1e6) : -1;
  return __builtin_wasm_memory_atomic_wait32((int*)address, value, nanoseconds);
}

static void stop_if_workers_are_stuck(void) {
  if (LOAD(__queued_threads) && __host_workers_are_stuck(LOAD(__taken_threads))) __builtin_trap();
}

static int wait_on_main_thread(volatile int* address, int value, double timeout) {
  const double deadline = __host_monotonic_now() + timeout;
  // A call that is served may wait too.
  volatile void* const outer = SWAP(__main_record.waits_on, address);
  bool is_woken = false;
  double left = timeout;
  while (!is_woken && left >= 0) {
    __serve_calls();
    stop_if_workers_are_stuck();
    if (__main_thread_may_block && !__has_calls() && !main_thread_was_woken) {
      const double slice = left < MAIN_THREAD_SLICE ? left : MAIN_THREAD_SLICE;
      is_woken = sleep_on(address, value, slice) == WOKEN && !__has_calls();
    }
    is_woken |= SWAP(main_thread_was_woken, 0) || LOAD(*address) != value;
    left = deadline - __host_monotonic_now();
  }
  STORE(__main_record.waits_on, outer);
  return is_woken ? WOKEN : TIMED_OUT;
}

int __futex_wait(volatile void* address, int value, double timeout) {
  if (LOAD(*(volatile int*)address) != value) return -EAGAIN;
  if (!(timeout > 0)) timeout = 0;
  const int outcome = is_main_thread() ? wait_on_main_thread(address, value, timeout)
                                       : sleep_on(address, value, timeout);
  __sync_memory();
  return outcome == WOKEN ? 0 : outcome == TIMED_OUT ? -ETIMEDOUT : -EAGAIN;
}

int __futex_wake(volatile void* address, int count) {
  const bool wakes_main_thread = count && LOAD(__main_record.waits_on) == address;
  if (wakes_main_thread) STORE(main_thread_was_woken, 1);
  const int woken = (int)__builtin_wasm_memory_atomic_notify((int*)address, count);
  return woken ? woken : wakes_main_thread;
}

static bool is_cancelled(pthread_t self) {
  return LOAD(self->cancel) && self->canceldisable != PTHREAD_CANCEL_DISABLE;
}

// Null unless the program can cancel a thread.
#pragma weak __testcancel

int __futex_wait_or_cancel(volatile void* address, int value, double timeout) {
  pthread_t self = __pthread_self();
  const bool is_interruptible = !is_main_thread() && self->canceldisable != PTHREAD_CANCEL_DISABLE;
  if (is_interruptible) STORE(record_of(self)->waits_on, address);
  const int result = is_cancelled(self) ? 0 : __futex_wait(address, value, timeout);
  if (is_interruptible) STORE(record_of(self)->waits_on, NULL);
  if (!is_cancelled(self)) return result;
  // It may have used up a wake that was meant for whoever goes on.
  __futex_wake(address, 1);
  __testcancel();
  self->canceldisable = PTHREAD_CANCEL_DISABLE;
  return -ECANCELED;
}

void __interrupt_thread(pthread_t thread) {
  // It may be just about to sleep, so go on until it has noticed.
  for (volatile void* address; (address = LOAD(record_of(thread)->waits_on));) {
    __futex_wake(address, INT_MAX);
    if (thread == &__main_thread) return;
    sched_yield();
  }
}

// Takes the place of the glue's, which would serve no calls and could not be cancelled.
void __host_sleep(double duration) {
  int nothing = 0;
  const double deadline = __host_monotonic_now() + duration;
  while (!__futex_wait_or_cancel(&nothing, 0, deadline - __host_monotonic_now()));
}

// WebAssembly cannot yield, but the shortest sleep does.
int sched_yield(void) {
  int nothing = 0;
  __futex_wait(&nothing, 0, 0.001);
  return 0;
}

void thrd_yield(void) { sched_yield(); }
