// Streams on files. Unlike musl's, fopen leaves out what open has already done, and so does not
// link fcntl.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "stdio_impl.h"

// Eight times BUFSIZ: each refill of a host file is a call into JavaScript and the kernel.
enum { BUFFER_SIZE = 8192 };

// Returns the flags for open, or -1 with errno set.
static int parse_mode(const char* mode) {
  int flags = O_RDONLY;
  if (*mode == 'w' || *mode == 'a') {
    flags = O_WRONLY | O_CREAT | (*mode == 'w' ? O_TRUNC : O_APPEND);
  } else if (*mode != 'r') {
    return __syscall_ret(-EINVAL);
  }
  for (mode++; *mode && *mode != ','; mode++) {
    if (*mode == '+') flags = (flags & ~O_ACCMODE) | O_RDWR;
    if (*mode == 'x') flags |= O_EXCL;
    if (*mode == 'e') flags |= O_CLOEXEC;
  }
  return flags;
}

static FILE* make_stream(int fd, int flags) {
  FILE* file = malloc(sizeof *file + UNGET + BUFFER_SIZE);
  if (!file) return NULL;
  *file = (FILE){.fd = fd,
                 .buf = (unsigned char*)(file + 1) + UNGET,
                 .buf_size = BUFFER_SIZE,
                 .lbf = __sys_isatty(fd) == 1 ? '\n' : EOF,
                 .read = __stdio_read,
                 .write = __stdio_write,
                 .seek = __stdio_seek,
                 .close = __stdio_close,
                 .lock = HAS_THREADS ? 0 : -1};
  if (!(flags & O_RDWR)) file->flags = flags & O_WRONLY ? F_NORD : F_NOWR;
  if (flags & O_APPEND) file->flags |= F_APP;
  return __ofl_add(file);
}

FILE* fopen(const char* restrict path, const char* restrict mode) {
  const int flags = parse_mode(mode);
  if (flags < 0) return NULL;
  const int fd = sys_open(path, flags, 0666);
  if (fd < 0) return NULL;
  // As with glibc, ftell on a stream that can only append gives the file's size.
  if (flags & O_APPEND && flags & O_WRONLY) __sys_lseek(fd, 0, SEEK_END);
  FILE* file = make_stream(fd, flags);
  if (!file) __sys_close(fd);
  return file;
}

FILE* __fdopen(int fd, const char* mode) {
  const int flags = parse_mode(mode);
  if (flags < 0) return NULL;
  const int open_flags = __syscall_ret(__sys_fcntl(fd, F_GETFL, 0));
  if (open_flags < 0) return NULL;
  if (flags & O_CLOEXEC) __sys_fcntl(fd, F_SETFD, FD_CLOEXEC);
  if (flags & O_APPEND) __sys_fcntl(fd, F_SETFL, open_flags | O_APPEND);
  return make_stream(fd, flags);
}
weak_alias(__fdopen, fdopen);
