#pragma once

#include <stdbool.h>
#include <time.h>

#include "host.h"

static inline bool is_wall_clock(clockid_t clock) {
  return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
}

// The host measures no processor time, so those clocks run with the monotonic one.
static inline bool is_clock(clockid_t clock) { return (unsigned)clock <= CLOCK_BOOTTIME; }

static inline double read_clock(clockid_t clock) {
  return is_wall_clock(clock) ? __host_date_now() : __host_monotonic_now();
}

static inline double to_milliseconds(const struct timespec* time) {
  return (double)time->tv_sec * 1e3 + (double)time->tv_nsec / 1e6;
}

static inline struct timespec to_timespec(double milliseconds) {
  const time_t seconds = (time_t)__builtin_floor(milliseconds) / 1000;
  return (struct timespec){.tv_sec = seconds,
                           .tv_nsec = (long)((milliseconds - (double)seconds * 1e3) * 1e6)};
}
