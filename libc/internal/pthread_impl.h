#pragma once

#include <time.h>

#include "futex.h"
#include "syscall.h"

// Waits while *address holds `value`. No other thread can change it, so this sleeps out the
// timeout, and reports a deadlock if there is none.
hidden int __futex_wait(volatile void* address, int value, const struct timespec* timeout);

static inline int __futex(volatile void* address, int operation, int value,
                          const struct timespec* timeout) {
  switch (operation & ~FUTEX_PRIVATE) {
    case FUTEX_WAIT:
      return __futex_wait(address, value, timeout);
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

#include_next "pthread_impl.h"
