// The nodes in /dev, and the host's standard streams.
#include <string.h>

#include "fs.h"
#include "host.h"

// Other threads use files while this one waits for input.
static ssize_t read_input(void* buffer, size_t size) {
  UNLOCK(__fs_lock);
  const ssize_t count = __host_read(buffer, size);
  LOCK(__fs_lock);
  return count;
}

static ssize_t read_device(struct open_file* file, void* buffer, size_t size, off_t offset) {
  const int device = file->node->device;
  if (device <= DEVICE_TTY) return read_input(buffer, size);
  if (device == DEVICE_NULL) return 0;
  if (device == DEVICE_ZERO) {
    memset(buffer, 0, size);
  } else {
    __host_random(buffer, size);
  }
  return (ssize_t)size;
}

static ssize_t write_device(struct open_file* file, const void* buffer, size_t size, off_t offset) {
  const int device = file->node->device;
  if (device > DEVICE_TTY) return (ssize_t)size;
  return __host_write(device == HOST_STDERR ? HOST_STDERR : HOST_STDOUT, buffer, size);
}

// /dev/stdout and its kin stand for whatever their descriptor leads to now.
static int open_alias(struct open_file* file) {
  const struct open_file* standard = __fs_file(file->node->device);
  if (!standard) return -ENOENT;
  file->node = standard->node;
  return file->node->ops->open ? file->node->ops->open(file) : 0;
}

const struct node_ops __fs_device_ops = {.read = read_device, .write = write_device};
const struct node_ops __fs_stream_ops = {
    .read = read_device, .write = write_device, .is_stream = true};
const struct node_ops __fs_alias_ops = {.open = open_alias};
