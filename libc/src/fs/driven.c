// Nodes that a driver in JavaScript serves: users' devices, lazy files and WORKERFS.
#include "facade.h"
#include "fs.h"

// The imports of js-glue/host/file-drivers.js. Each returns its result or -errno.
int __host_driver_open(int driver, struct open_file* file, int flags);
void __host_driver_close(int driver, struct open_file* file);
int __host_driver_transfer(int driver, struct open_file* file, bool is_write, const void* bytes,
                           size_t size, double offset);
double __host_driver_size(int driver);

static int refresh_driven(struct node* node) {
  const double size = __host_driver_size(node->device);
  if (size < 0) return (int)size;
  node->size = (off_t)size;
  return 0;
}

static int open_driven(struct open_file* file) {
  if (S_ISREG(file->node->mode) && __fs_is_writable(file)) return -EROFS;
  return __host_driver_open(file->node->device, file, file->flags);
}

static void close_driven(struct open_file* file) { __host_driver_close(file->node->device, file); }

static ssize_t read_driven(struct open_file* file, void* buffer, size_t size, off_t offset) {
  return __host_driver_transfer(file->node->device, file, false, buffer, size, (double)offset);
}

static ssize_t write_driven(struct open_file* file, const void* buffer, size_t size, off_t offset) {
  return __host_driver_transfer(file->node->device, file, true, buffer, size, (double)offset);
}

static int refuse_resizing(struct node* node, off_t size) { return -EROFS; }

int __kiln_fs_create_driven(const char* path, mode_t mode, int driver) {
  static const struct node_ops ops = {.read = read_driven,
                                      .write = write_driven,
                                      .resize = refuse_resizing,
                                      .refresh = refresh_driven,
                                      .open = open_driven,
                                      .close = close_driven};
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_locate(AT_FDCWD, path, FOLLOW_NEVER, &place));
  if (place.host) return -EPERM;
  if (place.node) return -EEXIST;
  TRY(__fs_create(&place, mode));
  place.node->ops = &ops;
  place.node->device = driver;
  return 0;
}
