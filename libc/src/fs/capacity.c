// statvfs and statfs: how much room there is.
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/sysinfo.h>

#include "host_files.h"
#include "syscall.h"

static int measure(int dirfd, const char* path, struct statvfs* out) {
  struct stat status;
  TRY(__sys_fstatat(dirfd, path, &status, dirfd == AT_FDCWD ? 0 : AT_EMPTY_PATH));
  FS_LOCK_SCOPE;
  struct place place;
  TRY(__fs_find(dirfd, path, AT_EMPTY_PATH, &place));
  struct host_capacity capacity;
  if (place.host) {
    TRY(__fs_host->measure(place.host_path, &capacity));
  } else {
    // Files share the memory with the program.
    struct sysinfo memory;
    __lsysinfo(&memory);
    const int64_t blocks = (int64_t)memory.totalram * memory.mem_unit / FS_BLOCK_SIZE;
    const int64_t free_blocks = (int64_t)memory.freeram * memory.mem_unit / FS_BLOCK_SIZE;
    capacity = (struct host_capacity){FS_BLOCK_SIZE, blocks, free_blocks,
                                      free_blocks,   blocks, free_blocks};
  }
  *out = (struct statvfs){.f_bsize = capacity.block_size,
                          .f_frsize = capacity.block_size,
                          .f_blocks = capacity.blocks,
                          .f_bfree = capacity.free_blocks,
                          .f_bavail = capacity.available_blocks,
                          .f_files = capacity.files,
                          .f_ffree = capacity.free_files,
                          .f_favail = capacity.free_files,
                          .f_fsid = status.st_dev,
                          .f_namemax = NAME_MAX};
  return 0;
}

int statvfs(const char* restrict path, struct statvfs* restrict out) {
  return __syscall_ret(measure(AT_FDCWD, path, out));
}

int fstatvfs(int fd, struct statvfs* out) {
  return __syscall_ret(fd < 0 ? -EBADF : measure(fd, "", out));
}

static int convert(const struct statvfs* room, struct statfs* out) {
  *out = (struct statfs){.f_bsize = room->f_bsize,
                         .f_frsize = room->f_frsize,
                         .f_blocks = room->f_blocks,
                         .f_bfree = room->f_bfree,
                         .f_bavail = room->f_bavail,
                         .f_files = room->f_files,
                         .f_ffree = room->f_ffree,
                         .f_namelen = room->f_namemax};
  return 0;
}

int statfs(const char* path, struct statfs* out) {
  struct statvfs room;
  return statvfs(path, &room) ? -1 : convert(&room, out);
}

int fstatfs(int fd, struct statfs* out) {
  struct statvfs room;
  return fstatvfs(fd, &room) ? -1 : convert(&room, out);
}
