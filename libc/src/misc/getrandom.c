#include <errno.h>
#include <limits.h>
#include <sys/random.h>

#include "host.h"

ssize_t getrandom(void* bytes, size_t size, unsigned flags) {
  if (flags & ~(GRND_NONBLOCK | GRND_RANDOM | GRND_INSECURE)) {
    errno = EINVAL;
    return -1;
  }
  if (size > SSIZE_MAX) size = SSIZE_MAX;
  __host_random(bytes, size);
  return (ssize_t)size;
}
