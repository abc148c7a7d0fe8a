#define _BSD_SOURCE
#include <errno.h>
#include <unistd.h>

#include "host.h"

enum { LARGEST_REQUEST = 256 };

int getentropy(void* bytes, size_t size) {
  if (size > LARGEST_REQUEST) {
    errno = EIO;
    return -1;
  }
  __host_random(bytes, size);
  return 0;
}
