#include "stdio_impl.h"

// Writes the stream's buffer, then `bytes`. Returns how many of the latter went out.
size_t __stdio_write(FILE* file, const unsigned char* bytes, size_t size) {
  size_t done = 0;
  for (;;) {
    const size_t buffered = file->wpos - file->wbase;
    if (!buffered && done == size) break;
    const ssize_t written = __sys_write(file->fd, buffered ? file->wbase : bytes + done,
                                        buffered ? buffered : size - done);
    if (written < 0) {
      errno = -written;
      file->wpos = file->wbase = file->wend = NULL;
      file->flags |= F_ERR;
      return done;
    }
    if (buffered) {
      file->wbase += written;
    } else {
      done += written;
    }
  }
  file->wpos = file->wbase = file->buf;
  file->wend = file->buf + file->buf_size;
  return size;
}
