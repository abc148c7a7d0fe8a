// -sFILESYSTEM=0: the driver has LLD put these in place of the ways into the file system, which is
// then left out even though the program mentions files.
#include "fs.h"

int __wrap___fs_start(void) { return -ENOSYS; }

int __wrap___sys_openat(int dirfd, const char* path, int flags, mode_t mode) { return -ENOSYS; }

int __wrap___fs_locate(int dirfd, const char* path, enum follow follow, struct place* place) {
  return -ENOSYS;
}

int __wrap___fs_find(int dirfd, const char* path, int flags, struct place* place) {
  return -ENOSYS;
}
