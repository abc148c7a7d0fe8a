// The timer behind alarm and setitimer. Nothing can interrupt running wasm, so it fires while the
// program waits: in a sleep, pause, poll, select, sigsuspend or sigwait.
#include "syscall.h"
#include "wait.h"

// In milliseconds; the deadline is on the monotonic clock.
static double deadline, interval;

static double wait_for_timer(double duration);
static double sleep_until_handler(double duration);

static void set_timer(double delay) {
  deadline = __host_monotonic_now() + delay;
  __wait_for_timer = delay ? wait_for_timer : NULL;
  __sleep_hook = delay ? sleep_until_handler : NULL;
}

static double wait_for_timer(double duration) {
  const double delay = fmax(deadline - __host_monotonic_now(), 0);
  __wait_out(fmin(delay, duration));
  if (delay >= duration) return 0;
  set_timer(interval);
  raise(SIGALRM);
  return duration - delay;
}

static double sleep_until_handler(double duration) {
  const double end = __host_monotonic_now() + duration;
  if (__wait_for_signal(duration) != -EINTR) return 0;
  // However late it is, a result above zero tells the caller of the interruption.
  return fmax(end - __host_monotonic_now(), 1e-6);
}

static struct timeval timeval_of(double milliseconds) {
  const long long microseconds = llround(milliseconds * 1e3);
  return (struct timeval){.tv_sec = microseconds / 1000000, .tv_usec = microseconds % 1000000};
}

static bool is_valid(struct timeval time) {
  return time.tv_sec >= 0 && time.tv_usec >= 0 && time.tv_usec < 1000000;
}

// The timers that count processor time could never fire.
int getitimer(int which, struct itimerval* timer) {
  if (which != ITIMER_REAL) return __syscall_ret(-EINVAL);
  const double left = __wait_for_timer ? fmax(deadline - __host_monotonic_now(), 1e-3) : 0;
  *timer = (struct itimerval){.it_interval = timeval_of(interval), .it_value = timeval_of(left)};
  return 0;
}

int setitimer(int which, const struct itimerval* restrict timer, struct itimerval* restrict old) {
  if (which != ITIMER_REAL || !is_valid(timer->it_value) || !is_valid(timer->it_interval)) {
    return __syscall_ret(-EINVAL);
  }
  if (old) getitimer(which, old);
  interval = __timeval_milliseconds(timer->it_interval);
  set_timer(__timeval_milliseconds(timer->it_value));
  return 0;
}
