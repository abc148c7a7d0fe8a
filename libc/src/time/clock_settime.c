#include <errno.h>

#include "clocks.h"

int clock_settime(clockid_t clock, const struct timespec* time) {
  errno = clock == CLOCK_REALTIME ? EPERM : EINVAL;
  return -1;
}
