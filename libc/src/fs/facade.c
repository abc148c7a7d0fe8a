// The calls whose structures JavaScript had better not know.
#include "facade.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fs.h"

static double milliseconds_of(struct timespec time) {
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static struct timespec timespec_of(double milliseconds) {
  const double seconds = floor(milliseconds / 1e3);
  return (struct timespec){.tv_sec = (time_t)seconds,
                           .tv_nsec = (long)((milliseconds - seconds * 1e3) * 1e6)};
}

int __kiln_fs_stat(int fd, const char* path, int flags, double* fields) {
  struct stat status;
  TRY(path ? __sys_fstatat(AT_FDCWD, path, &status, flags)
           : __sys_fstatat(fd, "", &status, AT_EMPTY_PATH));
  const uint64_t numbers[] = {status.st_dev,     status.st_ino,   status.st_mode, status.st_nlink,
                              status.st_uid,     status.st_gid,   status.st_rdev, status.st_size,
                              status.st_blksize, status.st_blocks};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) *fields++ = (double)numbers[i];
  *fields++ = milliseconds_of(status.st_atim);
  *fields++ = milliseconds_of(status.st_mtim);
  *fields = milliseconds_of(status.st_ctim);
  return 0;
}

int __kiln_fs_set_times(const char* path, int flags, double accessed, double modified) {
  if (!isfinite(accessed + modified)) return -EINVAL;
  const struct timespec times[] = {timespec_of(accessed), timespec_of(modified)};
  return __sys_utimensat(AT_FDCWD, path, times, flags);
}

int __kiln_fs_real_path(const char* path, char* buffer) {
  const int programs_errno = errno;
  const int result = realpath(path, buffer) ? 0 : -errno;
  errno = programs_errno;
  return result;
}
