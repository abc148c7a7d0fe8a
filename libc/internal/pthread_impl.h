#pragma once

#include <time.h>

#include "futex.h"
#include "syscall.h"
#include "threading.h"

// Stops the program for a wait that only another thread could end.
hidden _Noreturn void __deadlock(void);

static inline int __futex(volatile void* address, int operation, int value,
                          const struct timespec* timeout) {
  switch (operation & ~FUTEX_PRIVATE) {
    case FUTEX_WAIT:
      // With threads, timed waits do not come here.
      if (HAS_THREADS) return __futex_wait(address, value, __builtin_inf());
      if (*(volatile int*)address != value) return -EAGAIN;
      if (!timeout) __deadlock();
      return __clock_nanosleep(CLOCK_MONOTONIC, 0, timeout, 0) ? -EINTR : -ETIMEDOUT;
    case FUTEX_WAKE:
      return HAS_THREADS ? __futex_wake(address, value) : 0;
    // musl moves one sleeper from a condition variable to its mutex. Woken, it goes there itself.
    case FUTEX_REQUEUE:
      return HAS_THREADS ? __futex_wake(address, 1) : 0;
    default:
      return -ENOTSUP;
  }
}

// musl leaves out the arguments that an operation does not use.
#define __FUTEX_WITH_TIMEOUT(address, operation, value, timeout, ...) \
  __futex(address, operation, value, (const struct timespec*)(timeout))
#define SYS_futex(...) __FUTEX_WITH_TIMEOUT(__VA_ARGS__, 0, 0, 0)

// A thread gives up its robust mutexes itself when it ends.
#define SYS_set_robust_list(...) 0
#define SYS_get_robust_list(...) 0

#include_next "pthread_impl.h"

// Runs the calling thread's cleanup handlers and destructors.
hidden void __run_exit_handlers(void);
// With threads: lets the caller be joined. On the main thread it waits for all others.
hidden void __finish_thread(void* result);
// With threads: ends any wait that is a cancellation point.
hidden void __interrupt_thread(pthread_t thread);

// Signals arrive only through raise, never in the middle of a function.
#define __block_app_sigs(saved) ((void)(saved))
#define __restore_sigs(saved) ((void)(saved))
