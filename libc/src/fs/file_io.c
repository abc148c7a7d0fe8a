// The calls on a file's bytes beyond read, write and lseek.
#include <unistd.h>

#include "fs.h"
#include "host_files.h"
#include "syscall.h"

static int find_positioned(int fd, off_t offset, struct open_file** file) {
  if (offset < 0) return -EINVAL;
  *file = __fs_started_file(fd);
  if (!*file) return -EBADF;
  return (*file)->node->ops->is_stream ? -ESPIPE : 0;
}

ssize_t __sys_pread(int fd, void* buffer, size_t size, off_t offset) {
  FS_LOCK_SCOPE;
  if (offset < 0) return -EINVAL;
  struct open_file* file = __fs_started_file(fd);
  return file ? __fs_read_at(file, buffer, size, offset) : -EBADF;
}

ssize_t __sys_pwrite(int fd, const void* buffer, size_t size, off_t offset) {
  FS_LOCK_SCOPE;
  struct open_file* file;
  TRY(find_positioned(fd, offset, &file));
  return __fs_write(file, buffer, size, &offset);
}

int __sys_ftruncate(int fd, off_t size) {
  FS_LOCK_SCOPE;
  if (size < 0) return -EINVAL;
  const struct open_file* file = __fs_started_file(fd);
  if (!file) return -EBADF;
  if (!S_ISREG(file->node->mode) || !__fs_is_writable(file)) return -EINVAL;
  return file->node->ops->resize(file->node, size);
}

int __sys_truncate(const char* path, off_t size) {
  if (size < 0) return -EINVAL;
  const int fd = __sys_openat(AT_FDCWD, path, O_WRONLY | O_NONBLOCK, 0);
  TRY(fd);
  const int result = __sys_ftruncate(fd, size);
  __sys_close(fd);
  return result;
}

// Memory is taken when bytes are written, so this only extends the file.
int posix_fallocate(int fd, off_t offset, off_t length) {
  FS_LOCK_SCOPE;
  struct open_file* file;
  int result = length > 0 ? find_positioned(fd, offset, &file) : -EINVAL;
  if (result) return -result;
  if (!__fs_is_writable(file)) return EBADF;
  if (!S_ISREG(file->node->mode)) return ENODEV;
  if (offset > FS_MAX_FILE_SIZE - length) return EFBIG;
  result = __fs_refresh(file->node);
  if (result || file->node->size >= offset + length) return -result;
  return -file->node->ops->resize(file->node, offset + length);
}

// Advice changes nothing here, as POSIX allows.
int posix_fadvise(int fd, off_t offset, off_t length, int advice) {
  FS_LOCK_SCOPE;
  struct open_file* file;
  const int result = find_positioned(fd, 0, &file);
  if (result) return -result;
  return length < 0 || advice < POSIX_FADV_NORMAL || advice > POSIX_FADV_NOREUSE ? EINVAL : 0;
}

int __sys_fsync(int fd) {
  FS_LOCK_SCOPE;
  const struct open_file* file = __fs_started_file(fd);
  if (!file) return -EBADF;
  if (file->node->ops->is_stream) return -EINVAL;
  return file->node->host ? __fs_host->sync(file->node->host->fd) : 0;
}

// Of the host's files, only the open ones can be reached.
void sync(void) {
  for (int fd = 0; fd < __fs_descriptor_count(); fd++) __sys_fsync(fd);
}
