// What a program can learn of itself, and what it cannot do.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <grp.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/statfs.h>
#include <sys/sysinfo.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <syslog.h>
#include <termios.h>
#include <unistd.h>

#include "check.h"

int main(void) {
  CHECK(sysconf(_SC_PAGESIZE) == 65536 && getpagesize() == 65536);
  CHECK(sysconf(_SC_NPROCESSORS_ONLN) == 1 && sysconf(_SC_OPEN_MAX) == getdtablesize());
  CHECK(sysconf(_SC_PHYS_PAGES) == 1024 && sysconf(_SC_AVPHYS_PAGES) < 1024);
  CHECK_FAILS(sysconf(_SC_SPAWN), 0);
  CHECK_FAILS(sysconf(-1), EINVAL);
  struct sysinfo system_facts;
  struct statfs room;
  CHECK(get_nprocs() == 1 && !sysinfo(&system_facts) && system_facts.totalram == 1024);
  CHECK(!statfs("/tmp", &room) && room.f_blocks * room.f_bsize == 64 << 20);
  struct rlimit limit;
  CHECK(!getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur == 2 << 20);
  limit.rlim_cur *= 2;
  CHECK_FAILS(setrlimit(RLIMIT_STACK, &limit), EPERM);
  struct rusage usage;
  CHECK(!getrusage(RUSAGE_SELF, &usage) && usage.ru_maxrss > 2048 && times(NULL) != (clock_t)-1);

  struct utsname names;
  CHECK(!uname(&names));
  CHECK_TEXT(names.machine, "wasm32");
  CHECK_TEXT(getpwuid(getuid())->pw_dir, getenv("HOME"));
  CHECK(!access(getenv("HOME"), W_OK) && !getpwnam("root") && getgrgid(getgid()));
  CHECK_FAILS(setuid(0), EPERM);

  struct termios mode;
  CHECK_FAILS(tcgetattr(STDIN_FILENO, &mode), ENOTTY);
  CHECK(!system(NULL) && !popen("true", "r") && errno == ENOSYS);
  CHECK_FAILS(system("true"), ENOSYS);
  CHECK_FAILS(wait(NULL), ECHILD);
  CHECK_FAILS(setpriority(PRIO_PROCESS, 0, 1), ENOSYS);
  CHECK(!dlopen("libz.so", RTLD_NOW) && errno == ENOSYS && dlerror() && !dlerror());

  openlog("name", 0, LOG_USER);
  setlogmask(LOG_UPTO(LOG_ERR));
  syslog(LOG_ERR, "shown %d", 1);
  syslog(LOG_INFO, "hidden");
  return 0;
}
