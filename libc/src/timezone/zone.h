#pragma once

#include <stdbool.h>

// What the clocks of a zone show at some moment.
struct local_time {
  long offset;  // seconds east of UTC
  bool is_summer;
  const char* name;
};

// The day and time on which the clocks change.
struct change {
  char form;  // 'M' for month.week.day, 'J' for a day that skips 29 February, else a day from 0
  int month, week, day;
  long time;
};

// A zone as the POSIX form of TZ gives it, such as "CET-1CEST,M3.5.0,M10.5.0/3".
struct zone_rule {
  struct local_time standard, summer;  // the same if there is no summer time
  struct change start, end;
};

bool __parse_zone_rule(const char* text, struct zone_rule* rule);
struct local_time __apply_zone_rule(const struct zone_rule* rule, long long time);

// A lasting copy of an abbreviation, since a struct tm may outlive the zone that it came from.
const char* __keep_zone_name(const char* name, int length);

// The start of the UTC year in which `time` lies, and optionally its number less 1900.
long long __start_of_year(long long time, int* year);
