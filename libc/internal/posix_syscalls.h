// The system calls on files and descriptors. Each returns its result or -errno.
// Calls that musl would only wrap in Linux workarounds are public functions in libc/src instead.
#pragma once

#include <sys/types.h>

struct iovec;
struct stat;
struct timespec;

// These serve descriptors 0 to 2 without linking the file system.
ssize_t __sys_read(int fd, void* buffer, size_t size);
ssize_t __sys_write(int fd, const void* buffer, size_t size);
ssize_t __sys_readv(int fd, const struct iovec* parts, int count);
ssize_t __sys_writev(int fd, const struct iovec* parts, int count);
off_t __sys_lseek(int fd, off_t offset, int whence);
// The same for a descriptor that may be standard input, which takes more glue.
off_t __sys_lseek_input(int fd, off_t offset, int whence);
int __sys_close(int fd);
// 1 for a terminal, 0 for any other open descriptor.
int __sys_isatty(int fd);
// Whether the descriptor leads to the host's stdout: the only place where __host_batches_stdout
// has a say.
int __is_host_stdout(int fd);
#define SYS_read __sys_read
#define SYS_write __sys_write
#define SYS_readv __sys_readv
#define SYS_writev __sys_writev
#define SYS_close __sys_close

ssize_t __sys_pread(int fd, void* buffer, size_t size, off_t offset);
ssize_t __sys_pwrite(int fd, const void* buffer, size_t size, off_t offset);
int __sys_ftruncate(int fd, off_t size);
int __sys_fsync(int fd);
int __sys_dup3(int fd, int target, int flags);
int __sys_fcntl(int fd, int command, unsigned long argument);
int __sys_getdents(int fd, void* buffer, size_t size);
#define SYS_pread __sys_pread
#define SYS_pwrite __sys_pwrite
#define SYS_ftruncate __sys_ftruncate
#define SYS_fsync __sys_fsync
#define SYS_fdatasync __sys_fsync
#define SYS_fcntl __sys_fcntl
#define SYS_getdents __sys_getdents

int __sys_openat(int dirfd, const char* path, int flags, mode_t mode);
int __sys_fstatat(int dirfd, const char* path, struct stat* status, int flags);
int __sys_faccessat(int dirfd, const char* path, int access, int flags);
int __sys_mkdirat(int dirfd, const char* path, mode_t mode);
int __sys_mknodat(int dirfd, const char* path, mode_t mode, dev_t device);
int __sys_symlinkat(const char* target, int dirfd, const char* path);
ssize_t __sys_readlinkat(int dirfd, const char* path, char* buffer, size_t size);
int __sys_linkat(int old_dirfd, const char* old_path, int dirfd, const char* path, int flags);
int __sys_unlinkat(int dirfd, const char* path, int flags);
int __sys_renameat(int old_dirfd, const char* old_path, int dirfd, const char* path);
int __sys_fchmodat(int dirfd, const char* path, mode_t mode, int flags);
int __sys_fchownat(int dirfd, const char* path, uid_t user, gid_t group, int flags);
int __sys_utimensat(int dirfd, const char* path, const struct timespec* times, int flags);
int __sys_truncate(const char* path, off_t size);
int __sys_chdir(const char* path);
// The length includes the terminating NUL.
int __sys_getcwd(char* buffer, size_t size);
#define SYS_openat __sys_openat
#define SYS_faccessat __sys_faccessat
#define SYS_mkdirat __sys_mkdirat
#define SYS_mknodat __sys_mknodat
#define SYS_symlinkat __sys_symlinkat
#define SYS_readlinkat __sys_readlinkat
#define SYS_linkat __sys_linkat
#define SYS_unlinkat __sys_unlinkat
#define SYS_renameat __sys_renameat
#define SYS_fchownat __sys_fchownat
#define SYS_truncate __sys_truncate
#define SYS_chdir __sys_chdir
#define SYS_getcwd __sys_getcwd
