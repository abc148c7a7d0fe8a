// Descriptors 0 to 2, served straight from the host until the file system takes over.
#include "front.h"

#include <errno.h>
#include <sys/uio.h>

#include "host.h"
#include "posix_syscalls.h"
#include "threading.h"
#include "vectors.h"

const struct descriptor_calls* WASM_GLOBAL __fs_descriptor_calls;
unsigned WASM_GLOBAL __fs_closed_streams;
volatile int __fs_pipe_changes;

static int is_open_stream(int fd) {
  return (unsigned)fd <= HOST_STDERR && !(__fs_closed_streams >> fd & 1);
}

static int host_stream(int fd) {
  if (__fs_descriptor_calls) return __fs_descriptor_calls->host_stream(fd);
  return is_open_stream(fd) ? fd : -EBADF;
}

// Another thread can fill an empty pipe. The wait is here, outside the file system's lock.
static ssize_t read_or_wait(int fd, void* buffer, size_t size) {
  for (;;) {
    const int seen = __fs_pipe_changes;
    const ssize_t result = __fs_descriptor_calls->read(fd, buffer, size);
    if (result != -EDEADLK) return result;
    __futex_wait_or_cancel(&__fs_pipe_changes, seen, __builtin_inf());
  }
}

ssize_t __sys_read(int fd, void* buffer, size_t size) {
  if (HAS_THREADS && __fs_descriptor_calls) return read_or_wait(fd, buffer, size);
  if (__fs_descriptor_calls) return __fs_descriptor_calls->read(fd, buffer, size);
  if (fd != HOST_STDIN || !is_open_stream(fd)) return -EBADF;
  return size ? __host_read(buffer, size) : 0;
}

ssize_t __sys_write(int fd, const void* buffer, size_t size) {
  if (__fs_descriptor_calls) return __fs_descriptor_calls->write(fd, buffer, size);
  if (fd == HOST_STDIN || !is_open_stream(fd)) return -EBADF;
  return __host_write(fd, buffer, size);
}

off_t __sys_lseek(int fd, off_t offset, int whence) {
  if (__fs_descriptor_calls) return __fs_descriptor_calls->seek(fd, offset, whence);
  return is_open_stream(fd) ? -ESPIPE : -EBADF;
}

off_t __sys_lseek_input(int fd, off_t offset, int whence) {
  if (host_stream(fd) != HOST_STDIN) return __sys_lseek(fd, offset, whence);
  return (off_t)__host_seek_input((double)offset, whence);
}

int __sys_close(int fd) {
  if (__fs_descriptor_calls) return __fs_descriptor_calls->close(fd);
  if (!is_open_stream(fd)) return -EBADF;
  __fs_closed_streams |= 1U << fd;
  return 0;
}

int __sys_isatty(int fd) {
  const int stream = host_stream(fd);
  if (stream == -EBADF) return stream;
  return stream != NOT_A_HOST_STREAM && __host_isatty(stream);
}

int __is_host_stdout(int fd) {
  if (__fs_descriptor_calls) return host_stream(fd) == HOST_STDOUT;
  return fd == HOST_STDOUT && is_open_stream(HOST_STDOUT);
}

static ssize_t read_part(int fd, const struct iovec* part, off_t offset) {
  return __sys_read(fd, part->iov_base, part->iov_len);
}

static ssize_t write_part(int fd, const struct iovec* part, off_t offset) {
  return __sys_write(fd, part->iov_base, part->iov_len);
}

ssize_t __sys_readv(int fd, const struct iovec* parts, int count) {
  // A second read of stdin could block although there is something to return.
  return transfer_parts(read_part, fd, parts, count, 0, host_stream(fd) == HOST_STDIN);
}

ssize_t __sys_writev(int fd, const struct iovec* parts, int count) {
  return transfer_parts(write_part, fd, parts, count, 0, false);
}
