// The descriptor table, and the calls that take over from front.c.
#include <stdlib.h>
#include <unistd.h>

#include "fs.h"
#include "host.h"

struct buffer __fs_descriptors;
// Every descriptor below this one is in use.
static int search_start;

struct open_file* __fs_file(int fd) {
  return (unsigned)fd < __fs_descriptor_count() ? __fs_descriptor(fd)->file : NULL;
}

int __fs_free_descriptor(int lowest) {
  while (__fs_file(search_start)) search_start++;
  int fd = lowest > search_start ? lowest : search_start;
  while (__fs_file(fd)) fd++;
  if (fd >= FS_MAX_DESCRIPTORS) return -EMFILE;
  return __fs_grow(&__fs_descriptors, (fd + 1) * sizeof(struct descriptor)) ? -ENOMEM : fd;
}

int __fs_open_node(struct node* node, int flags) {
  const int fd = __fs_free_descriptor(0);
  struct open_file* file = malloc(sizeof *file);
  int result = file ? fd : -ENOMEM;
  if (result >= 0) {
    *file = (struct open_file){.node = node, .flags = flags, .references = 1};
    if (node->ops->open) result = node->ops->open(file);
  }
  if (result < 0) {
    free(file);
    __fs_collect(node);
    return result;
  }
  file->node->holders++;
  *__fs_descriptor(fd) = (struct descriptor){file, flags & O_CLOEXEC};
  return fd;
}

void __fs_release_file(struct open_file* file) {
  if (--file->references) return;
  if (file->node->ops->close) file->node->ops->close(file);
  __fs_release(file->node);
  free(file);
}

int __fs_close(int fd) {
  struct open_file* file = __fs_file(fd);
  if (!file) return -EBADF;
  __fs_descriptor(fd)->file = NULL;
  if (fd < search_start) search_start = fd;
  __fs_release_file(file);
  return 0;
}

ssize_t __fs_read(struct open_file* file, void* buffer, size_t size, off_t* position) {
  if (!__fs_is_readable(file)) return -EBADF;
  if (S_ISDIR(file->node->mode)) return -EISDIR;
  const ssize_t done = size ? file->node->ops->read(file, buffer, size, *position) : 0;
  if (done > 0) *position += done;
  return done;
}

ssize_t __fs_write(struct open_file* file, const void* buffer, size_t size, off_t* position) {
  if (!__fs_is_writable(file)) return -EBADF;
  if (!size) return 0;
  if (file->flags & O_APPEND) {
    TRY(__fs_refresh(file->node));
    *position = file->node->size;
  }
  const ssize_t done = file->node->ops->write(file, buffer, size, *position);
  if (done > 0) *position += done;
  return done;
}

static ssize_t read_descriptor(int fd, void* buffer, size_t size) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_file(fd);
  return file ? __fs_read(file, buffer, size, &file->position) : -EBADF;
}

static ssize_t write_descriptor(int fd, const void* buffer, size_t size) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_file(fd);
  return file ? __fs_write(file, buffer, size, &file->position) : -EBADF;
}

static off_t seek_descriptor(int fd, off_t offset, int whence) {
  FS_LOCK_SCOPE;
  struct open_file* file = __fs_file(fd);
  if (!file) return -EBADF;
  if (__fs_is_host_input(file->node)) return (off_t)__host_seek_input((double)offset, whence);
  if (file->node->ops->is_stream) return -ESPIPE;
  if ((unsigned)whence > SEEK_END) return -EINVAL;
  off_t base = whence == SEEK_CUR ? file->position : 0;
  if (whence == SEEK_END) {
    TRY(__fs_refresh(file->node));
    base = file->node->size;
  }
  // An overflow wraps to a negative position.
  const off_t position = (off_t)((unsigned long long)base + offset);
  if (position < 0) return -EINVAL;
  file->cursor = NULL;
  return file->position = position;
}

static int close_descriptor(int fd) {
  FS_LOCK_SCOPE;
  return __fs_close(fd);
}

static int host_stream(int fd) {
  FS_LOCK_SCOPE;
  const struct open_file* file = __fs_file(fd);
  if (!file) return -EBADF;
  if (file->node->ops != &__fs_stream_ops) return NOT_A_HOST_STREAM;
  return file->node->device == DEVICE_TTY ? HOST_STDOUT : file->node->device;
}

const struct descriptor_calls __fs_calls = {read_descriptor, write_descriptor, seek_descriptor,
                                            close_descriptor, host_stream};
