#include "stdio_impl.h"

// Returns how many bytes could not be written.
static size_t write_all(int fd, const unsigned char* bytes, size_t size) {
  while (size) {
    const ssize_t written = __sys_write(fd, bytes, size);
    if (written < 0) {
      errno = -written;
      break;
    }
    bytes += written;
    size -= written;
  }
  return size;
}

// Writes the stream's buffer, then `bytes`. Returns how many of the latter went out.
size_t __stdio_write(FILE* file, const unsigned char* bytes, size_t size) {
  size_t left = size;
  // Each call to the host is costly, so the end of a line joins its beginning.
  if (size <= (size_t)(file->wend - file->wpos)) {
    __builtin_memcpy(file->wpos, bytes, size);
    file->wpos += size;
    left = 0;
  }
  if (write_all(file->fd, file->wbase, file->wpos - file->wbase)) {
    left = size;
  } else if (!(left = write_all(file->fd, bytes, left))) {
    file->wpos = file->wbase = file->buf;
    file->wend = file->buf + file->buf_size;
    return size;
  }
  file->wpos = file->wbase = file->wend = NULL;
  file->flags |= F_ERR;
  return size - left;
}
