#include "stdio_impl.h"

// Returns how many bytes went out. A failure leaves the stream without a buffer.
static size_t write_all(FILE* file, const unsigned char* bytes, size_t size) {
  size_t done = 0;
  while (done < size) {
    const ssize_t written = __sys_write(file->fd, bytes + done, size - done);
    if (written < 0) {
      errno = -written;
      file->wpos = file->wbase = file->wend = NULL;
      file->flags |= F_ERR;
      break;
    }
    done += written;
  }
  return done;
}

// Writes the stream's buffer, then `bytes`. Returns how many of the latter went out.
size_t __stdio_write(FILE* file, const unsigned char* bytes, size_t size) {
  const unsigned char* const buffered = file->wbase;
  const size_t count = file->wpos - buffered;
  // Empties the buffer, and picks up what setvbuf may have changed.
  __towrite(file);
  return write_all(file, bytes, write_all(file, buffered, count) == count ? size : 0);
}
