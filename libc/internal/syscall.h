// Turns musl's numbered system calls into direct, typed calls. With `#define SYS_read __sys_read`,
// `__syscall(SYS_read, fd, buffer, size)` is `__sys_read(fd, buffer, size)`, which returns its
// result or -errno. The linker drops the unused ones, and a missing one is a compile error.
#pragma once

#include <errno.h>
#include <features.h>

#include "posix_syscalls.h"

#define __syscall(function, ...) function(__VA_ARGS__)
#define syscall(...) __syscall_ret(__syscall(__VA_ARGS__))

// Nothing can cancel a thread while it is in a system call.
#define __syscall_cp(...) __syscall(__VA_ARGS__)
#define syscall_cp(...) syscall(__VA_ARGS__)

// 64-bit arguments pass whole.
#define __SYSCALL_LL_E(x) (x)
#define __SYSCALL_LL_O(x) (x)
#define __SYSCALL_LL_PRW(x) (x)
#define SYSCALL_RLIM_INFINITY (~0ULL)

#define __OPEN_WITH_MODE(path, flags, mode, ...) __syscall(SYS_openat, AT_FDCWD, path, flags, mode)
#define __sys_open(...) __OPEN_WITH_MODE(__VA_ARGS__, 0, 0)
#define __sys_open_cp(...) __sys_open(__VA_ARGS__)
#define sys_open(...) __syscall_ret(__sys_open(__VA_ARGS__))
#define sys_open_cp(...) sys_open(__VA_ARGS__)

// Moves a negative result into errno and returns -1 for it. File offsets keep their 64 bits.
hidden long __syscall_ret32(unsigned long result);
hidden long long __syscall_ret64(long long result);
#define __syscall_ret(result) \
  _Generic((result), long long: __syscall_ret64, default: __syscall_ret32)(result)
