// Reading and writing, and the three standard streams.
#include <unistd.h>

#include "host.h"
#include "wasi.h"

// How long to wait for a stream that the host has made non-blocking, in milliseconds.
enum { RETRY_DELAY = 1 };

static int read_next(int fd, void* bytes, size_t size) {
  size_t done;
  const int error = __kiln_wasi_fd_read(fd, &(struct iovec){bytes, size}, 1, &done);
  return error ? __wasi_result(error) : (int)done;
}

static int write_next(int fd, const void* bytes, size_t size) {
  size_t done;
  const int error = __kiln_wasi_fd_write(fd, &(struct iovec){(void*)bytes, size}, 1, &done);
  return error ? __wasi_result(error) : (int)done;
}

int __wasi_read(int fd, void* bytes, size_t size, double offset) {
  if (offset < 0) return read_next(fd, bytes, size);
  size_t done;
  const struct iovec part = {bytes, size};
  const int error = __kiln_wasi_fd_pread(fd, &part, 1, (uint64_t)offset, &done);
  return error ? __wasi_result(error) : (int)done;
}

int __wasi_write(int fd, const void* bytes, size_t size, double offset) {
  if (offset < 0) return write_next(fd, bytes, size);
  size_t done;
  const struct iovec part = {(void*)bytes, size};
  const int error = __kiln_wasi_fd_pwrite(fd, &part, 1, (uint64_t)offset, &done);
  return error ? __wasi_result(error) : (int)done;
}

int __host_write(int fd, const void* bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const int count = write_next(fd, (const char*)bytes + done, size - done);
    if (count == -EAGAIN) continue;
    if (count < 0) return count;
    done += count;
  }
  return (int)size;
}

int __host_read(void* bytes, size_t size) {
  int count;
  while ((count = read_next(STDIN_FILENO, bytes, size)) == -EAGAIN) __host_sleep(RETRY_DELAY);
  return count;
}

static struct wasi_fdstat status_of(int fd) {
  struct wasi_fdstat status = {0};
  __kiln_wasi_fd_fdstat_get(fd, &status);
  return status;
}

double __host_seek_input(double offset, int whence) {
  if (status_of(STDIN_FILENO).type != WASI_REGULAR_FILE) return -ESPIPE;
  if ((unsigned)whence > SEEK_END) return -EINVAL;
  uint64_t position;
  const int error = __kiln_wasi_fd_seek(STDIN_FILENO, (int64_t)offset, whence, &position);
  return error ? __wasi_result(error) : (double)position;
}

int __host_isatty(int fd) {
  const struct wasi_fdstat status = status_of(fd);
  return status.type == WASI_CHARACTER_DEVICE && !(status.rights & WASI_RIGHT_SEEK);
}

// Null in a library, whose host may print between two calls, and which never flushes at an exit.
weak void _start(void);

int __host_batches_stdout(void) { return _start && !__host_isatty(STDOUT_FILENO); }

// WASI does not tell, and zeros say so.
void __host_terminal_size(int fd, unsigned short rows_and_columns[2]) {}
