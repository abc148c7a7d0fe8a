#include "syscall.h"

enum { LARGEST_ERRNO = 4095 };

long __syscall_ret32(unsigned long result) {
  if (result < -(unsigned long)LARGEST_ERRNO) return (long)result;
  errno = -(int)result;
  return -1;
}

long long __syscall_ret64(long long result) {
  if (result >= 0) return result;
  errno = -(int)result;
  return -1;
}
