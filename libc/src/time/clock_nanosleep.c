#include <errno.h>

#include "clocks.h"
#include "hooks.h"

int __clock_nanosleep(clockid_t clock, int flags, const struct timespec* time,
                      struct timespec* remaining) {
  if (!is_clock(clock) || clock == CLOCK_THREAD_CPUTIME_ID || time->tv_sec < 0 ||
      (unsigned long)time->tv_nsec >= 1000000000) {
    return EINVAL;
  }
  const bool absolute = flags & TIMER_ABSTIME;
  if (!absolute) clock = CLOCK_MONOTONIC;
  const double deadline = to_milliseconds(time) + (absolute ? 0 : read_clock(clock));

  // A host's timer may fire early.
  for (double left; (left = deadline - read_clock(clock)) > 0;) {
    if (!__sleep_hook) {
      __host_sleep(left);
      continue;
    }
    left = __sleep_hook(left);
    if (left > 0) {
      if (remaining && !absolute) *remaining = to_timespec(left);
      return EINTR;
    }
  }
  return 0;
}
weak_alias(__clock_nanosleep, clock_nanosleep);
