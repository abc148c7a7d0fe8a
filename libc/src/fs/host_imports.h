// The imports of js-glue/host/files.js and js-glue/host/raw-process.js, which in a standalone
// module are functions of libc/src/wasi.
// Each returns its result or -errno. Where one takes both, `fd` counts unless it is -1.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "host_files.h"
#include "host_process.h"

struct host_status {
  int64_t device, number, mode, links, user, group, special_device, size, block_size, blocks;
  int64_t accessed, modified, changed;  // in nanoseconds
};

int __host_file_open(const char* path, int flags, mode_t mode);
int __host_file_close(int fd);
// An offset of -1 means the file's own position.
int __host_file_read(int fd, void* buffer, size_t size, double offset);
int __host_file_write(int fd, const void* buffer, size_t size, double offset);
int __host_file_resize(int fd, double size);
int __host_file_sync(int fd);
int __host_file_measure(const char* path, struct host_capacity* capacity);
int __host_file_stat(int fd, const char* path, bool follow, struct host_status* status);
// Copies the name at `index` in the listing that index 0 takes; 0 past the end.
int __host_file_list(int fd, const char* path, int index, char* name, size_t size);
int __host_file_access(const char* path, int wanted);
int __host_file_mkdir(const char* path, mode_t mode);
int __host_file_symlink(const char* target, const char* path);
// These two copy what fits, without a NUL, and return the count.
int __host_file_readlink(const char* path, char* buffer, size_t size);
int __host_file_realpath(const char* path, char* buffer, size_t size);
int __host_file_link(const char* old_path, const char* path, bool follow);
int __host_file_unlink(const char* path, bool is_directory);
int __host_file_rename(const char* old_path, const char* path);
int __host_file_chmod(int fd, const char* path, mode_t mode);
int __host_file_chown(int fd, const char* path, bool follow, int user, int group);
int __host_file_set_times(int fd, const char* path, bool follow, double accessed, double modified);

// 1 or 0, or -1 where the program must share them and the host is not Node.
int __host_process_shares_files(void);
int __host_process_chdir(const char* path);
mode_t __host_process_umask(mode_t mask);
int __host_process_id(enum process_id which);
// Whether the path is to lead into memory after all. Null unless the host is WASI.
weak bool __host_process_lacks(const char* path);
