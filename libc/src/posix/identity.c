// The program is one process of one ordinary user, alone in its group and session.
#include <sys/utsname.h>
#include <unistd.h>

#include "../fs/host_process.h"
#include "syscall.h"

pid_t getpid(void) { return __process_id(ID_PROCESS); }
pid_t getppid(void) { return __process_id(ID_PARENT); }
pid_t gettid(void) { return getpid(); }
pid_t getpgrp(void) { return getpid(); }
pid_t getpgid(pid_t pid) { return __syscall_ret(!pid || pid == getpid() ? getpid() : -ESRCH); }
pid_t getsid(pid_t pid) { return getpgid(pid); }
pid_t setsid(void) { return __syscall_ret(-EPERM); }  // as for any leader of a group

int setpgid(pid_t pid, pid_t group) {
  if (getpgid(pid) < 0) return -1;
  return __syscall_ret(!group || group == getpid() ? 0 : -EPERM);
}

uid_t getuid(void) { return __process_id(ID_USER); }
uid_t geteuid(void) { return getuid(); }
gid_t getgid(void) { return __process_id(ID_GROUP); }
gid_t getegid(void) { return getgid(); }

int getgroups(int size, gid_t groups[]) {
  if (size < 0) return __syscall_ret(-EINVAL);
  if (size) groups[0] = getgid();
  return 1;
}

static int keep_id(unsigned wanted, unsigned current) {
  return __syscall_ret(wanted == current || wanted == -1U ? 0 : -EPERM);
}

int setuid(uid_t user) { return keep_id(user, getuid()); }
int seteuid(uid_t user) { return setuid(user); }
int setreuid(uid_t real, uid_t effective) { return setuid(real) ? -1 : setuid(effective); }
int setgid(gid_t group) { return keep_id(group, getgid()); }
int setegid(gid_t group) { return setgid(group); }
int setregid(gid_t real, gid_t effective) { return setgid(real) ? -1 : setgid(effective); }

int uname(struct utsname* names) {
  *names = (struct utsname){.sysname = "Emscripten",
                            .nodename = "emscripten",
                            .release = "6.0.9",
                            .version = "#1",
                            .machine = "wasm32"};
  return 0;
}
