#include <errno.h>

#include "clocks.h"

int clock_getres(clockid_t clock, struct timespec* resolution) {
  if (!is_clock(clock)) {
    errno = EINVAL;
    return -1;
  }
  // Date.now counts milliseconds. performance.now is finer, though browsers blur it.
  if (resolution) *resolution = (struct timespec){.tv_nsec = is_wall_clock(clock) ? 1000000 : 1000};
  return 0;
}
