#include "stdio_impl.h"

// Reads up to `size` bytes; a small request fills the stream's buffer on the way.
size_t __stdio_read(FILE* file, unsigned char* bytes, size_t size) {
  const int buffered = size < file->buf_size;
  const ssize_t count =
      syscall(SYS_read, file->fd, buffered ? file->buf : bytes, buffered ? file->buf_size : size);
  if (count <= 0) {
    file->flags |= count ? F_ERR : F_EOF;
    return 0;
  }
  if (!buffered) return count;

  if (size > (size_t)count) size = count;
  __builtin_memcpy(bytes, file->buf, size);
  file->rpos = file->buf + size;
  file->rend = file->buf + count;
  return size;
}
