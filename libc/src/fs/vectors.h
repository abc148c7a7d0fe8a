// The loop behind readv, writev, preadv and pwritev.
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <sys/uio.h>

typedef ssize_t part_transfer(int fd, const struct iovec* part, off_t offset);

// Stops at the first short transfer, or with `only_one` at the first that moves anything.
static inline ssize_t transfer_parts(part_transfer* transfer, int fd, const struct iovec* parts,
                                     int count, off_t offset, bool only_one) {
  if (count < 0) return -EINVAL;
  ssize_t total = 0;
  for (; count--; parts++) {
    const ssize_t done = transfer(fd, parts, offset + total);
    if (done < 0) return total ? total : done;
    total += done;
    if ((size_t)done < parts->iov_len || (done && only_one)) break;
  }
  return total;
}
