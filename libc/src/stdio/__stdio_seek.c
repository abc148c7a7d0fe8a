#include "stdio_impl.h"

off_t __stdio_seek(FILE* file, off_t offset, int whence) {
  return __syscall_ret(__sys_lseek(file->fd, offset, whence));
}
