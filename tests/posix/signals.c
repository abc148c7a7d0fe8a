#define _GNU_SOURCE
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

static volatile sig_atomic_t count, last, depth;
static sigjmp_buf escape;

static void record(int number) {
  count++;
  last = number;
}

static void record_info(int number, siginfo_t* info, void* context) {
  last = context && info->si_pid == getpid() ? info->si_signo : -number;
}

static void raise_again(int number) {
  CHECK(++depth == 1);
  if (++count < 3) raise(number);
  depth--;
}

static void leave(int number) { siglongjmp(escape, number); }

static void check_delivery(void) {
  CHECK(signal(SIGINT, record) == SIG_DFL && !raise(SIGINT) && count == 1 && last == SIGINT);
  CHECK(!kill(getpid(), SIGINT) && count == 2 && !kill(getpid(), 0));
  CHECK_FAILS(kill(getpid() + 1, SIGINT), ESRCH);
  CHECK_FAILS(raise(1000), EINVAL);
  CHECK(signal(SIGKILL, record) == SIG_ERR && !raise(SIGCHLD));

  struct sigaction action = {.sa_sigaction = record_info, .sa_flags = SA_SIGINFO | SA_RESETHAND};
  CHECK(!sigaction(SIGRTMAX, &action, NULL) && !raise(SIGRTMAX) && last == SIGRTMAX);
  CHECK(!sigaction(SIGRTMAX, NULL, &action) && action.sa_handler == SIG_DFL);

  count = 0;
  signal(SIGUSR1, raise_again);
  CHECK(!raise(SIGUSR1) && count == 3);
}

static void check_masks(void) {
  sigset_t set;
  sigset_t old;
  sigset_t pending;
  sigemptyset(&set);
  sigaddset(&set, SIGINT);
  count = 0;
  CHECK(!sigprocmask(SIG_BLOCK, &set, &old) && !raise(SIGINT) && !raise(SIGINT) && !count);
  CHECK(!sigpending(&pending) && sigismember(&pending, SIGINT));
  CHECK_FAILS(sigsuspend(&old), EINTR);
  int number = 0;
  CHECK(count == 1 && !raise(SIGINT) && !sigwait(&set, &number) && number == SIGINT);
  CHECK(!raise(SIGINT) && !sigprocmask(SIG_SETMASK, &old, NULL) && count == 2);
}

static void check_leaving_handlers(void) {
  signal(SIGABRT, leave);
  signal(SIGTERM, leave);
  for (volatile int round = 0; round < 2; round++) {
    if (!sigsetjmp(escape, 1)) abort();
    if (!sigsetjmp(escape, 1)) CHECK(raise(SIGTERM) && 0);
  }
}

static void check_timer(void) {
  signal(SIGALRM, record);
  CHECK(alarm(1000) == 0 && alarm(0) > 900);
  CHECK_FAILS(pause(), EDEADLK);
  count = 0;
  const struct itimerval often = {.it_interval.tv_usec = 2000, .it_value.tv_usec = 2000};
  CHECK(!setitimer(ITIMER_REAL, &often, NULL));
  CHECK_FAILS(pause(), EINTR);
  struct timespec left;
  CHECK_FAILS(nanosleep(&(struct timespec){.tv_sec = 1000}, &left), EINTR);
  CHECK(count == 2 && last == SIGALRM && left.tv_sec > 900);
  alarm(0);
  CHECK(!usleep(5000) && count == 2);
}

int main(void) {
  check_delivery();
  check_masks();
  check_leaving_handlers();
  check_timer();
  signal(SIGTERM, SIG_DFL);
  printf("unflushed");
  raise(SIGTERM);
  return 0;
}
