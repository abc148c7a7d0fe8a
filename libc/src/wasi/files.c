// The host's files. libc/src/fs/host_imports.h describes each function.
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "../fs/host_imports.h"
#include "preopens.h"
#include "wasi.h"

enum {
  READING_RIGHTS = WASI_RIGHT_READ | WASI_RIGHT_READDIR,
  WRITING_RIGHTS =
      WASI_RIGHT_WRITE | WASI_RIGHT_DATASYNC | WASI_RIGHT_ALLOCATE | WASI_RIGHT_SET_SIZE,
};

static int translate(int flags, int ours, int theirs) {
  return (flags & ours) == ours ? theirs : 0;
}

int __host_file_open(const char* path, int flags, mode_t mode) {
  struct wasi_path at;
  TRY(__wasi_resolve(path, &at));
  struct wasi_fdstat directory;
  TRY(__wasi_result(__kiln_wasi_fd_fdstat_get(at.fd, &directory)));
  // The rights that are asked for say whether the file is opened to read or to write.
  uint64_t rights = directory.inherited_rights;
  if ((flags & O_ACCMODE) == O_WRONLY) rights &= ~(uint64_t)READING_RIGHTS;
  if (!(flags & (O_WRONLY | O_RDWR))) rights &= ~(uint64_t)WRITING_RIGHTS;

  const int open_flags =
      translate(flags, O_CREAT, WASI_O_CREAT) | translate(flags, O_EXCL, WASI_O_EXCL) |
      translate(flags, O_TRUNC, WASI_O_TRUNC) | translate(flags, O_DIRECTORY, WASI_O_DIRECTORY);
  const int file_flags =
      translate(flags, O_APPEND, WASI_APPEND) | translate(flags, O_NONBLOCK, WASI_NONBLOCK) |
      translate(flags, O_DSYNC, WASI_DSYNC) | translate(flags, O_SYNC, WASI_SYNC);
  const bool follow = !(flags & O_NOFOLLOW) && !(flags & O_CREAT && flags & O_EXCL);
  int fd;
  TRY(__wasi_result(__kiln_wasi_path_open(at.fd, follow, at.rest, at.length, open_flags, rights,
                                          directory.inherited_rights, file_flags, &fd)));
  return fd;
}

int __host_file_read(int fd, void* buffer, size_t size, double offset) {
  return __wasi_read(fd, buffer, size, offset);
}

int __host_file_write(int fd, const void* buffer, size_t size, double offset) {
  return __wasi_write(fd, buffer, size, offset);
}

int __host_file_resize(int fd, double size) {
  return __wasi_result(__kiln_wasi_fd_filestat_set_size(fd, (uint64_t)size));
}

int __host_file_sync(int fd) { return __wasi_result(__kiln_wasi_fd_sync(fd)); }

int __host_file_measure(const char* path, struct host_capacity* capacity) { return -ENOSYS; }

static int stat_path(const char* path, bool follow, struct wasi_filestat* status) {
  struct wasi_path at;
  const int result = __wasi_resolve(path, &at);
  if (at.is_above) {
    *status = (struct wasi_filestat){.type = WASI_DIRECTORY, .links = 1};
    return 0;
  }
  TRY(result);
  return __wasi_result(__kiln_wasi_path_filestat_get(at.fd, follow, at.rest, at.length, status));
}

// WASI has no permissions or owners, so each type of file has the usual ones.
int __host_file_stat(int fd, const char* path, bool follow, struct host_status* status) {
  static const uint16_t modes[] = {
      [WASI_UNKNOWN_TYPE] = S_IFIFO | 0644,     [WASI_BLOCK_DEVICE] = S_IFBLK | 0644,
      [WASI_CHARACTER_DEVICE] = S_IFCHR | 0644, [WASI_DIRECTORY] = S_IFDIR | 0755,
      [WASI_REGULAR_FILE] = S_IFREG | 0644,     [WASI_DATAGRAM_SOCKET] = S_IFSOCK | 0644,
      [WASI_STREAM_SOCKET] = S_IFSOCK | 0644,   [WASI_SYMBOLIC_LINK] = S_IFLNK | 0777};
  struct wasi_filestat found;
  TRY(fd < 0 ? stat_path(path, follow, &found)
             : __wasi_result(__kiln_wasi_fd_filestat_get(fd, &found)));
  *status = (struct host_status){.device = (int64_t)found.device,
                                 .number = (int64_t)found.number,
                                 .mode = modes[found.type % (sizeof modes / sizeof *modes)],
                                 .links = (int64_t)found.links,
                                 .user = getuid(),
                                 .group = getgid(),
                                 .size = (int64_t)found.size,
                                 .block_size = FS_BLOCK_SIZE,
                                 .blocks = (int64_t)((found.size + 511) / 512),
                                 .accessed = (int64_t)found.accessed,
                                 .modified = (int64_t)found.modified,
                                 .changed = (int64_t)found.changed};
  return 0;
}

int __host_file_access(const char* path, int wanted) {
  struct host_status status;
  TRY(__host_file_stat(-1, path, true, &status));
  return wanted & ~(status.mode >> 6) ? -EACCES : 0;
}

// These two succeed where there is nothing to change, as when a file is copied.
int __host_file_chmod(int fd, const char* path, mode_t mode) {
  struct host_status status;
  TRY(__host_file_stat(fd, path, true, &status));
  return mode == (status.mode & 07777) ? 0 : -ENOTSUP;
}

int __host_file_chown(int fd, const char* path, bool follow, int user, int group) {
  struct host_status status;
  TRY(__host_file_stat(fd, path, follow, &status));
  return (user == -1 || user == status.user) && (group == -1 || group == status.group) ? 0 : -EPERM;
}

// Seconds as a double are only good to about a microsecond.
static uint64_t nanoseconds_of(double seconds) { return (uint64_t)round(seconds * 1e6) * 1000; }

int __host_file_set_times(int fd, const char* path, bool follow, double accessed, double modified) {
  enum { BOTH = WASI_SET_ACCESSED | WASI_SET_MODIFIED };
  if (accessed < 0 || modified < 0) return -EINVAL;
  const uint64_t times[] = {nanoseconds_of(accessed), nanoseconds_of(modified)};
  if (fd >= 0) {
    return __wasi_result(__kiln_wasi_fd_filestat_set_times(fd, times[0], times[1], BOTH));
  }
  struct wasi_path at;
  TRY(__wasi_resolve(path, &at));
  return __wasi_result(__kiln_wasi_path_filestat_set_times(at.fd, follow, at.rest, at.length,
                                                           times[0], times[1], BOTH));
}

int __host_file_mkdir(const char* path, mode_t mode) {
  struct wasi_path at;
  const int result = __wasi_resolve(path, &at);
  TRY(at.is_above ? -EEXIST : result);
  return __wasi_result(__kiln_wasi_path_create_directory(at.fd, at.rest, at.length));
}

int __host_file_symlink(const char* target, const char* path) {
  struct wasi_path at;
  TRY(__wasi_resolve(path, &at));
  return __wasi_result(__kiln_wasi_path_symlink(target, strlen(target), at.fd, at.rest, at.length));
}

int __host_file_readlink(const char* path, char* buffer, size_t size) {
  struct wasi_path at;
  const int result = __wasi_resolve(path, &at);
  TRY(at.is_above ? -EINVAL : result);
  // Some hosts fail rather than cut the target short, and some count a NUL after it.
  char target[PATH_MAX];
  size_t length;
  TRY(__wasi_result(
      __kiln_wasi_path_readlink(at.fd, at.rest, at.length, target, sizeof target, &length)));
  length = strnlen(target, length < size ? length : size);
  memcpy(buffer, target, length);
  return (int)length;
}

int __host_file_link(const char* old_path, const char* path, bool follow) {
  struct wasi_path from;
  struct wasi_path to;
  TRY(__wasi_resolve(old_path, &from));
  TRY(__wasi_resolve(path, &to));
  return __wasi_result(
      __kiln_wasi_path_link(from.fd, follow, from.rest, from.length, to.fd, to.rest, to.length));
}

int __host_file_unlink(const char* path, bool is_directory) {
  struct wasi_path at;
  TRY(__wasi_resolve(path, &at));
  return __wasi_result(is_directory ? __kiln_wasi_path_remove_directory(at.fd, at.rest, at.length)
                                    : __kiln_wasi_path_unlink_file(at.fd, at.rest, at.length));
}

int __host_file_rename(const char* old_path, const char* path) {
  struct wasi_path from;
  struct wasi_path to;
  TRY(__wasi_resolve(old_path, &from));
  TRY(__wasi_resolve(path, &to));
  return __wasi_result(
      __kiln_wasi_path_rename(from.fd, from.rest, from.length, to.fd, to.rest, to.length));
}
