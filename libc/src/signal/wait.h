// Waiting, when only a timer's signal can end the wait early. Durations are in milliseconds.
#pragma once

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/time.h>

#include "hooks.h"
#include "host.h"

// How often a handler has run.
extern unsigned __signals_handled;

// Null unless a timer is set. Sleeps until the timer fires or `duration` is over, and returns what
// is left of it.
extern double (*__wait_for_timer)(double duration);

// Installs `mask` if there is one, and says whether that let a handler run.
bool __swap_signal_mask(const sigset_t* mask, sigset_t* old);

static inline double __timeval_milliseconds(struct timeval time) {
  return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

// Infinite without a timeout, and negative for an invalid one.
static inline double __timeout_milliseconds(const struct timespec* timeout) {
  if (!timeout) return INFINITY;
  if (timeout->tv_sec < 0 || (unsigned long)timeout->tv_nsec >= 1000000000) return -1;
  return (double)timeout->tv_sec * 1e3 + (double)timeout->tv_nsec / 1e6;
}

// Sleeps out the rest of a wait that nothing can interrupt.
static inline int __wait_out(double duration) {
  if (isinf(duration)) return -EDEADLK;
  if (duration > 0) __host_sleep(duration);
  return 0;
}

// 0 once `duration` is over, -EINTR after a handler, or -EDEADLK if the wait could never end.
static inline int __wait_for_signal(double duration) {
  const unsigned handled = __signals_handled;
  while (__wait_for_timer && duration > 0) {
    duration = __wait_for_timer(duration);
    if (__signals_handled != handled) return -EINTR;
  }
  return __wait_out(duration);
}
