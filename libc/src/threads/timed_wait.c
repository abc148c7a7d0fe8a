// The waits of musl's mutexes, condition variables and semaphores. Each returns 0 or an errno.
#include "../time/clocks.h"
#include "thread.h"

static int wait_until(int (*wait)(volatile void*, int, double), volatile int* address, int value,
                      clockid_t clock, const struct timespec* deadline) {
  if (deadline && ((unsigned long)deadline->tv_nsec >= 1000000000 || !is_clock(clock))) {
    return EINVAL;
  }
  for (;;) {
    const double left = deadline ? to_milliseconds(deadline) - read_clock(clock) : INFINITY;
    if (left < 0) return ETIMEDOUT;
    // The timeout runs on another clock, so only the look above says that it is over.
    const int result = wait(address, value, left);
    if (result != -ETIMEDOUT) return result == -ECANCELED ? ECANCELED : 0;
  }
}

int __timedwait_cp(volatile int* address, int value, clockid_t clock,
                   const struct timespec* deadline, int is_private) {
  return wait_until(__futex_wait_or_cancel, address, value, clock, deadline);
}

int __timedwait(volatile int* address, int value, clockid_t clock, const struct timespec* deadline,
                int is_private) {
  return wait_until(__futex_wait, address, value, clock, deadline);
}
