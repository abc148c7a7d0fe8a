// Duplicating descriptors, their flags, and locks.
#include <stdarg.h>
#include <sys/file.h>
#include <unistd.h>

#include "fs.h"
#include "syscall.h"

enum {
  SETTABLE_FLAGS = O_APPEND | O_NONBLOCK,
  OPEN_ONLY_FLAGS = O_CREAT | O_EXCL | O_TRUNC | O_NOCTTY | O_CLOEXEC,
};

static int duplicate(struct open_file* file, int lowest, bool close_on_exec) {
  const int fd = __fs_free_descriptor(lowest);
  TRY(fd);
  file->references++;
  *__fs_descriptor(fd) = (struct descriptor){file, close_on_exec};
  return fd;
}

int __sys_dup3(int fd, int target, int flags) {
  FS_LOCK_SCOPE;
  if (fd == target || flags & ~O_CLOEXEC) return -EINVAL;
  struct open_file* file = __fs_started_file(fd);
  if (!file || (unsigned)target >= FS_MAX_DESCRIPTORS) return -EBADF;
  __fs_close(target);
  return duplicate(file, target, flags);
}

// Record locks belong to the process and there is no other, so a valid request always succeeds.
static int lock_record(const struct open_file* file, int command, struct flock* lock) {
  if (lock->l_type != F_RDLCK && lock->l_type != F_WRLCK && lock->l_type != F_UNLCK) return -EINVAL;
  if (lock->l_whence < SEEK_SET || lock->l_whence > SEEK_END) return -EINVAL;
  if (lock->l_whence == SEEK_SET && lock->l_start < 0) return -EINVAL;
  if (command == F_GETLK) {
    lock->l_type = F_UNLCK;
    return 0;
  }
  if (lock->l_type == F_RDLCK && !__fs_is_readable(file)) return -EBADF;
  return lock->l_type == F_WRLCK && !__fs_is_writable(file) ? -EBADF : 0;
}

int __sys_fcntl(int fd, int command, unsigned long argument) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_started_file(fd);
  if (!file) return -EBADF;
  switch (command) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
      if (argument >= FS_MAX_DESCRIPTORS) return -EINVAL;
      return duplicate(file, (int)argument, command == F_DUPFD_CLOEXEC);
    case F_GETFD:
      return __fs_descriptor(fd)->close_on_exec ? FD_CLOEXEC : 0;
    case F_SETFD:
      __fs_descriptor(fd)->close_on_exec = argument & FD_CLOEXEC;
      return 0;
    case F_GETFL:
      return file->flags & ~OPEN_ONLY_FLAGS;
    case F_SETFL:
      file->flags = (file->flags & ~SETTABLE_FLAGS) | ((int)argument & SETTABLE_FLAGS);
      return 0;
    case F_GETLK:
    case F_SETLK:
    case F_SETLKW:
      return lock_record(file, command, (struct flock*)argument);
    default:
      return -EINVAL;
  }
}

// These locks belong to the open file, so two opens in one process do exclude each other.
static int lock_file(int fd, int operation) {
  FS_LOCK_SCOPE;
  const int kind = operation & ~LOCK_NB;
  if (kind != LOCK_SH && kind != LOCK_EX && kind != LOCK_UN) return -EINVAL;
  struct open_file* file = __fs_started_file(fd);
  if (!file) return -EBADF;
  file->lock = 0;
  if (kind == LOCK_UN) return 0;
  for (int other_fd = 0; other_fd < __fs_descriptor_count(); other_fd++) {
    const struct open_file* other = __fs_file(other_fd);
    if (other && other->lock && __fs_is_same_file(other->node, file->node) &&
        (kind == LOCK_EX || other->lock == LOCK_EX)) {
      return operation & LOCK_NB ? -EWOULDBLOCK : -EDEADLK;
    }
  }
  file->lock = kind;
  return 0;
}

int flock(int fd, int operation) { return __syscall_ret(lock_file(fd, operation)); }

int fcntl(int fd, int command, ...) {
  unsigned long argument = 0;
  if (command != F_GETFD && command != F_GETFL) {
    va_list arguments;
    va_start(arguments, command);
    argument = va_arg(arguments, unsigned long);
    va_end(arguments);
  }
  return __syscall_ret(__sys_fcntl(fd, command, argument));
}

int dup(int fd) { return __syscall_ret(__sys_fcntl(fd, F_DUPFD, 0)); }

int __dup3(int fd, int target, int flags) { return __syscall_ret(__sys_dup3(fd, target, flags)); }
weak_alias(__dup3, dup3);

int dup2(int fd, int target) {
  if (fd != target) return __dup3(fd, target, 0);
  return __syscall_ret(__sys_fcntl(fd, F_GETFD, 0)) < 0 ? -1 : fd;
}
