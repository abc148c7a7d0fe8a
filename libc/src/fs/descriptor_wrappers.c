// Apart from wrappers.c, as these link no file system.
#include <unistd.h>

#include "syscall.h"

off_t __lseek(int fd, off_t offset, int whence) {
  return __syscall_ret(__sys_lseek_input(fd, offset, whence));
}
weak_alias(__lseek, lseek);

int isatty(int fd) {
  const int result = __sys_isatty(fd);
  if (result != 1) errno = result ? -result : ENOTTY;
  return result == 1;
}

int ttyname_r(int fd, char* name, size_t size) {
  static const char terminal[] = "/dev/tty";
  if (!isatty(fd)) return errno;
  if (size < sizeof terminal) return ERANGE;
  __builtin_memcpy(name, terminal, sizeof terminal);
  return 0;
}
