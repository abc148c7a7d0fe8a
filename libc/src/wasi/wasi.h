// The parts of WASI preview 1 that a standalone module uses. This folder defines over them what
// js-glue/host defines for other modules. Each call returns 0 or an error number.
#pragma once

#include <errno.h>
#include <features.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/uio.h>

enum { WASI_ENOTSUP = 58, WASI_ENOTCAPABLE = 76 };

// 0 or -errno. The numbers are ours but for two.
static inline int __wasi_result(int error) {
  if (error == WASI_ENOTCAPABLE) return -EACCES;
  return error == WASI_ENOTSUP ? -ENOTSUP : -error;
}

enum { WASI_CLOCK_REALTIME, WASI_CLOCK_MONOTONIC };
enum {
  WASI_UNKNOWN_TYPE,
  WASI_BLOCK_DEVICE,
  WASI_CHARACTER_DEVICE,
  WASI_DIRECTORY,
  WASI_REGULAR_FILE,
  WASI_DATAGRAM_SOCKET,
  WASI_STREAM_SOCKET,
  WASI_SYMBOLIC_LINK,
};
enum { WASI_O_CREAT = 1, WASI_O_DIRECTORY = 2, WASI_O_EXCL = 4, WASI_O_TRUNC = 8 };
enum { WASI_APPEND = 1, WASI_DSYNC = 2, WASI_NONBLOCK = 4, WASI_SYNC = 16 };
enum { WASI_SET_ACCESSED = 1, WASI_SET_MODIFIED = 4 };
enum {
  WASI_RIGHT_DATASYNC = 1 << 0,
  WASI_RIGHT_READ = 1 << 1,
  WASI_RIGHT_SEEK = 1 << 2,
  WASI_RIGHT_WRITE = 1 << 6,
  WASI_RIGHT_ALLOCATE = 1 << 8,
  WASI_RIGHT_READDIR = 1 << 14,
  WASI_RIGHT_SET_SIZE = 1 << 22,
};

struct wasi_fdstat {
  uint8_t type;
  uint16_t flags;
  uint64_t rights, inherited_rights;
};

// Times are in nanoseconds.
struct wasi_filestat {
  uint64_t device, number;
  uint8_t type;
  uint64_t links, size, accessed, modified, changed;
};

struct wasi_prestat {
  uint8_t kind;  // 0 for a directory
  size_t name_length;
};

// Followed by the name, without padding.
struct wasi_dirent {
  uint64_t next, number;
  uint32_t name_length;
  uint8_t type;
};

// The kind of subscription that waits for a clock.
struct wasi_timeout {
  uint64_t user_data;
  uint8_t kind;  // 0
  _Alignas(8) uint32_t clock;
  uint64_t duration, precision;
  uint16_t flags;
};

struct wasi_event {
  uint64_t fields[4];
};

#define WASI(name) \
  __attribute__((import_module("wasi_snapshot_preview1"), import_name(#name))) __kiln_wasi_##name

_Noreturn void WASI(proc_exit)(int status);
int WASI(args_sizes_get)(size_t* count, size_t* size);
int WASI(args_get)(char** pointers, char* strings);
int WASI(environ_sizes_get)(size_t* count, size_t* size);
int WASI(environ_get)(char** pointers, char* strings);
int WASI(clock_time_get)(int clock, uint64_t precision, uint64_t* time);
int WASI(poll_oneoff)(const struct wasi_timeout*, struct wasi_event*, size_t count, size_t* done);
int WASI(random_get)(void* bytes, size_t size);

int WASI(fd_prestat_get)(int fd, struct wasi_prestat* status);
int WASI(fd_prestat_dir_name)(int fd, char* name, size_t size);
int WASI(fd_fdstat_get)(int fd, struct wasi_fdstat* status);
int WASI(fd_filestat_get)(int fd, struct wasi_filestat* status);
int WASI(fd_filestat_set_size)(int fd, uint64_t size);
int WASI(fd_filestat_set_times)(int fd, uint64_t accessed, uint64_t modified, int which);
int WASI(fd_read)(int fd, const struct iovec* parts, size_t count, size_t* done);
int WASI(fd_write)(int fd, const struct iovec* parts, size_t count, size_t* done);
int WASI(fd_pread)(int fd, const struct iovec* parts, size_t count, uint64_t offset, size_t* done);
int WASI(fd_pwrite)(int fd, const struct iovec* parts, size_t count, uint64_t offset, size_t* done);
int WASI(fd_seek)(int fd, int64_t offset, int whence, uint64_t* position);
int WASI(fd_readdir)(int fd, void* buffer, size_t size, uint64_t start, size_t* done);
int WASI(fd_sync)(int fd);
int WASI(fd_close)(int fd);

// A path is relative to the directory `fd`, and has a length in place of a NUL.
int WASI(path_open)(int fd, int follow, const char* path, size_t length, int open_flags,
                    uint64_t rights, uint64_t inherited_rights, int flags, int* opened);
int WASI(path_filestat_get)(int fd, int follow, const char* path, size_t length,
                            struct wasi_filestat* status);
int WASI(path_filestat_set_times)(int fd, int follow, const char* path, size_t length,
                                  uint64_t accessed, uint64_t modified, int which);
int WASI(path_create_directory)(int fd, const char* path, size_t length);
int WASI(path_remove_directory)(int fd, const char* path, size_t length);
int WASI(path_unlink_file)(int fd, const char* path, size_t length);
int WASI(path_readlink)(int fd, const char* path, size_t length, char* buffer, size_t size,
                        size_t* done);
int WASI(path_symlink)(const char* target, size_t target_length, int fd, const char* path,
                       size_t length);
int WASI(path_link)(int old_fd, int follow, const char* old_path, size_t old_length, int fd,
                    const char* path, size_t length);
int WASI(path_rename)(int old_fd, const char* old_path, size_t old_length, int fd, const char* path,
                      size_t length);

// Reads or writes at `offset`, or at the descriptor's own position if that is negative.
// Returns the count or -errno.
int __wasi_read(int fd, void* bytes, size_t size, double offset);
int __wasi_write(int fd, const void* bytes, size_t size, double offset);

// The program's arguments, with a null pointer after them.
char** __wasi_arguments(int* count);
// Null in a library.
weak void __wasi_print_abort(const char* reason, size_t size);
