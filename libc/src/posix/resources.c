// Limits and usage.
#include <stdint.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "../fs/fs.h"
#include "host.h"
#include "syscall.h"

// The linker defines these.
extern char __stack_low, __stack_high;

static rlim_t limit_of(int resource) {
  switch (resource) {
    case RLIMIT_NOFILE:
      return FS_MAX_DESCRIPTORS;
    case RLIMIT_STACK:
      return (uintptr_t)&__stack_high - (uintptr_t)&__stack_low;
    case RLIMIT_CORE:
      return 0;
    default:
      return RLIM_INFINITY;
  }
}

int getrlimit(int resource, struct rlimit* limit) {
  if ((unsigned)resource >= RLIMIT_NLIMITS) return __syscall_ret(-EINVAL);
  limit->rlim_cur = limit->rlim_max = limit_of(resource);
  return 0;
}

// No limit can change, so only the present value is accepted.
int setrlimit(int resource, const struct rlimit* limit) {
  struct rlimit present;
  if (getrlimit(resource, &present)) return -1;
  return __syscall_ret(limit->rlim_cur == present.rlim_cur ? 0 : -EPERM);
}

// There is no scheduler to ask. zstd's program does not link without this.
int setpriority(int which, id_t who, int priority) { return __syscall_ret(-ENOSYS); }

int getrusage(int who, struct rusage* usage) {
  if (who != RUSAGE_SELF && who != RUSAGE_THREAD && who != RUSAGE_CHILDREN) {
    return __syscall_ret(-EINVAL);
  }
  *usage = (struct rusage){0};
  if (who == RUSAGE_CHILDREN) return 0;
  struct timespec time;
  __clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  usage->ru_utime = (struct timeval){.tv_sec = time.tv_sec, .tv_usec = time.tv_nsec / 1000};
  usage->ru_maxrss = (long)__builtin_wasm_memory_size(0) * (PAGESIZE / 1024);
  return 0;
}

static clock_t ticks_of(clockid_t clock) {
  enum { TICKS_PER_SECOND = 100 };  // what sysconf(_SC_CLK_TCK) says
  struct timespec time;
  __clock_gettime(clock, &time);
  return (clock_t)(time.tv_sec * TICKS_PER_SECOND + time.tv_nsec / (1000000000 / TICKS_PER_SECOND));
}

clock_t times(struct tms* usage) {
  if (usage) *usage = (struct tms){.tms_utime = ticks_of(CLOCK_PROCESS_CPUTIME_ID)};
  return ticks_of(CLOCK_MONOTONIC);
}

// Memory counts as free until the heap has grown over it.
int __lsysinfo(struct sysinfo* info) {
  const size_t total = __host_memory_limit();
  *info = (struct sysinfo){.totalram = total,
                           .freeram = total - (uintptr_t)sbrk(0) / PAGESIZE,
                           .procs = 1,
                           .mem_unit = PAGESIZE};
  return 0;
}
weak_alias(__lsysinfo, sysinfo);
