// Clocks and sleep. WASI knows no time zone, so only a rule in TZ leads away from UTC.
#include <string.h>

#include "host.h"
#include "wasi.h"

static uint64_t nanoseconds_of(int clock) {
  uint64_t time = 0;
  __kiln_wasi_clock_time_get(clock, 1000, &time);
  return time;
}

double __host_date_now(void) { return (double)nanoseconds_of(WASI_CLOCK_REALTIME) / 1e6; }

// clock() reads this too, so it starts near 0 rather than when the machine did.
double __host_monotonic_now(void) {
  static uint64_t origin;
  const uint64_t now = nanoseconds_of(WASI_CLOCK_MONOTONIC);
  if (!origin) origin = now;
  return (double)(now - origin) / 1e6;
}

void __host_sleep(double duration) {
  // Hosts may round the wait down.
  const double end = __host_monotonic_now() + duration;
  while (duration > 0) {
    const struct wasi_timeout timeout = {.clock = WASI_CLOCK_MONOTONIC,
                                         .duration = (uint64_t)(duration * 1e6)};
    size_t count;
    __kiln_wasi_poll_oneoff(&timeout, &(struct wasi_event){0}, 1, &count);
    duration = end - __host_monotonic_now();
  }
}

int __host_zone_exists(const char* zone) { return 0; }

int __host_zone_offset(const char* zone, double time) { return 0; }

int __host_zone_name(const char* zone, double time, char* name, int size) {
  return (int)strlcpy(name, "UTC", size);
}
