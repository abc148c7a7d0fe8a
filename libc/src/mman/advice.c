// Memory is always resident, so locking it has nothing to do and advice changes nothing.
#include <sys/mman.h>

#include "syscall.h"

int mlock(const void* address, size_t size) { return 0; }
int munlock(const void* address, size_t size) { return 0; }
int mlockall(int flags) { return 0; }
int munlockall(void) { return 0; }

int posix_madvise(void* address, size_t size, int advice) {
  return advice >= POSIX_MADV_NORMAL && advice <= POSIX_MADV_DONTNEED ? 0 : EINVAL;
}

// Linux's MADV_DONTNEED is more than advice: callers count on zeros afterwards, unless it fails.
int __madvise(void* address, size_t size, int advice) {
  return __syscall_ret(advice >= MADV_NORMAL && advice <= MADV_WILLNEED ? 0 : -EINVAL);
}
weak_alias(__madvise, madvise);
