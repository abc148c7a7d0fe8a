// Public functions whose musl versions are mostly workarounds for old Linux kernels.
#include <stdarg.h>
#include <sys/uio.h>
#include <unistd.h>

#include "fs.h"
#include "syscall.h"
#include "vectors.h"

int open(const char* path, int flags, ...) {
  va_list arguments;
  va_start(arguments, flags);
  const mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  return sys_open(path, flags, mode);
}

int __fstatat(int dirfd, const char* restrict path, struct stat* restrict status, int flags) {
  return __syscall_ret(__sys_fstatat(dirfd, path, status, flags));
}
weak_alias(__fstatat, fstatat);

int faccessat(int dirfd, const char* path, int access, int flags) {
  return __syscall_ret(__sys_faccessat(dirfd, path, access, flags));
}

int fchmodat(int dirfd, const char* path, mode_t mode, int flags) {
  return __syscall_ret(__sys_fchmodat(dirfd, path, mode, flags));
}

int chmod(const char* path, mode_t mode) { return fchmodat(AT_FDCWD, path, mode, 0); }

int fchmod(int fd, mode_t mode) {
  return fd < 0 ? __syscall_ret(-EBADF) : fchmodat(fd, "", mode, AT_EMPTY_PATH);
}

int fchown(int fd, uid_t user, gid_t group) {
  return fd < 0 ? __syscall_ret(-EBADF) : fchownat(fd, "", user, group, AT_EMPTY_PATH);
}

int utimensat(int dirfd, const char* path, const struct timespec times[2], int flags) {
  return __syscall_ret(__sys_utimensat(dirfd, path, times, flags));
}

static ssize_t read_part_at(int fd, const struct iovec* part, off_t offset) {
  return __sys_pread(fd, part->iov_base, part->iov_len, offset);
}

static ssize_t write_part_at(int fd, const struct iovec* part, off_t offset) {
  return __sys_pwrite(fd, part->iov_base, part->iov_len, offset);
}

static ssize_t copy_range(int from, off_t* from_offset, int to, off_t* to_offset, size_t size) {
  char chunk[4 * FS_BLOCK_SIZE];
  const off_t start = from_offset ? *from_offset : __sys_lseek(from, 0, SEEK_CUR);
  if (start < 0) return -EINVAL;
  // One chunk a call: callers must be ready for a short count anyway.
  ssize_t done = __sys_pread(from, chunk, size < sizeof chunk ? size : sizeof chunk, start);
  if (done <= 0) return done;
  done = to_offset ? __sys_pwrite(to, chunk, done, *to_offset) : __sys_write(to, chunk, done);
  TRY(done);
  if (to_offset) *to_offset += done;
  if (from_offset) {
    *from_offset += done;
  } else {
    __sys_lseek(from, done, SEEK_CUR);
  }
  return done;
}

ssize_t copy_file_range(int from, off_t* from_offset, int to, off_t* to_offset, size_t size,
                        unsigned flags) {
  return __syscall_ret(flags ? -EINVAL : copy_range(from, from_offset, to, to_offset, size));
}

ssize_t preadv(int fd, const struct iovec* parts, int count, off_t offset) {
  return __syscall_ret(transfer_parts(read_part_at, fd, parts, count, offset, false));
}

ssize_t pwritev(int fd, const struct iovec* parts, int count, off_t offset) {
  return __syscall_ret(transfer_parts(write_part_at, fd, parts, count, offset, false));
}
