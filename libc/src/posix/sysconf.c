// Unlike musl's, this claims no option that is absent here.
#include <limits.h>
#include <signal.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "../fs/fs.h"
#include "threading.h"

static long memory_pages(int name) {
  struct sysinfo memory;
  __lsysinfo(&memory);
  return (long)(name == _SC_PHYS_PAGES ? memory.totalram : memory.freeram);
}

long sysconf(int name) {
  switch (name) {
    case _SC_PAGESIZE:
      return PAGESIZE;
    case _SC_PHYS_PAGES:
    case _SC_AVPHYS_PAGES:
      return memory_pages(name);
    case _SC_NPROCESSORS_CONF:
    case _SC_NPROCESSORS_ONLN:
      return HAS_THREADS ? __host_core_count() : 1;
    case _SC_NGROUPS_MAX:
    case _SC_V7_ILP32_OFFBIG:
      return 1;
    case _SC_CLK_TCK:
      return 100;
    case _SC_OPEN_MAX:
      return FS_MAX_DESCRIPTORS;
    case _SC_SYMLOOP_MAX:
      return FS_MAX_SYMLINKS;
    case _SC_ARG_MAX:
      return ARG_MAX;
    case _SC_IOV_MAX:
      return IOV_MAX;
    case _SC_HOST_NAME_MAX:
      return HOST_NAME_MAX;
    case _SC_LOGIN_NAME_MAX:
    case _SC_GETPW_R_SIZE_MAX:
    case _SC_GETGR_R_SIZE_MAX:
      return LOGIN_NAME_MAX;
    case _SC_TTY_NAME_MAX:
      return TTY_NAME_MAX;
    case _SC_RE_DUP_MAX:
      return RE_DUP_MAX;
    case _SC_SEM_VALUE_MAX:
      return SEM_VALUE_MAX;
    case _SC_THREAD_KEYS_MAX:
      return PTHREAD_KEYS_MAX;
    case _SC_THREAD_DESTRUCTOR_ITERATIONS:
      return PTHREAD_DESTRUCTOR_ITERATIONS;
    case _SC_THREAD_STACK_MIN:
      return PTHREAD_STACK_MIN;
    case _SC_THREADS:
      return HAS_THREADS ? _POSIX_VERSION : -1;
    case _SC_MINSIGSTKSZ:
      return MINSIGSTKSZ;
    case _SC_SIGSTKSZ:
      return SIGSTKSZ;
    case _SC_XOPEN_VERSION:
      return _XOPEN_VERSION;
    case _SC_VERSION:
    case _SC_2_VERSION:
    case _SC_FSYNC:
    case _SC_MAPPED_FILES:
    case _SC_MONOTONIC_CLOCK:
    case _SC_SEMAPHORES:
    case _SC_SHARED_MEMORY_OBJECTS:
    case _SC_THREAD_SAFE_FUNCTIONS:
      return _POSIX_VERSION;
    default:
      // No limit, or no such option: -1 with errno left alone.
      if (name < 0 || name > _SC_SIGSTKSZ) errno = EINVAL;
      return -1;
  }
}
