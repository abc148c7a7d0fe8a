#pragma once

#include <time.h>

#include "futex.h"
#include "syscall.h"

// Stops the program for a wait that only another thread could end.
hidden _Noreturn void __deadlock(void);

static inline int __futex(volatile void* address, int operation, int value,
                          const struct timespec* timeout) {
  switch (operation & ~FUTEX_PRIVATE) {
    case FUTEX_WAIT:
      if (*(volatile int*)address != value) return -EAGAIN;
      if (!timeout) __deadlock();
      return __clock_nanosleep(CLOCK_MONOTONIC, 0, timeout, 0) ? -EINTR : -ETIMEDOUT;
    case FUTEX_WAKE:
    case FUTEX_REQUEUE:
      return 0;
    default:
      return -ENOTSUP;
  }
}

// musl leaves out the arguments that an operation does not use.
#define __FUTEX_WITH_TIMEOUT(address, operation, value, timeout, ...) \
  __futex(address, operation, value, (const struct timespec*)(timeout))
#define SYS_futex(...) __FUTEX_WITH_TIMEOUT(__VA_ARGS__, 0, 0, 0)

// The owner of a robust mutex cannot die before the program does.
#define SYS_set_robust_list(...) 0
#define SYS_get_robust_list(...) 0

#include_next "pthread_impl.h"

// Signals arrive only through raise, never in the middle of a function.
#define __block_app_sigs(saved) ((void)(saved))
#define __restore_sigs(saved) ((void)(saved))
