// Prints local times around every change of the clocks in a few years, and converts them back.
// Each argument is a value for TZ; "-" leaves TZ as it is.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void show(time_t time) {
  struct tm parts;
  localtime_r(&time, &parts);
  char text[64];
  strftime(text, sizeof text, "%a %F %T %z %Z", &parts);
  printf("%s summer=%d back=%lld", text, parts.tm_isdst, (long long)(mktime(&parts) - time));

  // Six hours on, the clocks are past any change, so the time is unambiguous.
  parts.tm_hour += 6;
  parts.tm_isdst = -1;
  printf(" later=%lld\n", (long long)(mktime(&parts) - time));
}

static long offset_at(time_t time) { return localtime(&time)->tm_gmtoff; }

int main(int argc, char** argv) {
  enum { STEP = 1800, DAY = 86400, START = 1672531200, END = START + 3 * 365 * DAY };
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "-") != 0) setenv("TZ", argv[i], 1);
    tzset();
    printf("%s: %ld %s\n", argv[i], timezone, tzname[0]);
    show(START);
    for (time_t day = START; day < END; day += DAY) {
      if (offset_at(day) == offset_at(day + DAY)) continue;
      time_t change = day;
      while (offset_at(change) == offset_at(day)) change += STEP;
      show(change - 1);
      show(change);
    }
  }
  return 0;
}
