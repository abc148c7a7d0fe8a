#include <errno.h>

#include "clocks.h"

int __clock_gettime(clockid_t clock, struct timespec* time) {
  if (!is_clock(clock)) {
    errno = EINVAL;
    return -1;
  }
  *time = to_timespec(read_clock(clock));
  return 0;
}
weak_alias(__clock_gettime, clock_gettime);
