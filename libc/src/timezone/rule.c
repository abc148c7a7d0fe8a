// The POSIX form of TZ.
#include <ctype.h>

#include "time_impl.h"
#include "zone.h"

enum { HOUR = 3600, DAY = 24 * HOUR };

static bool skip(const char** text, char wanted) {
  if (**text != wanted) return false;
  ++*text;
  return true;
}

static bool parse_number(const char** text, int lowest, int highest, int* number) {
  if (!isdigit(**text)) return false;
  for (*number = 0; isdigit(**text) && *number <= highest; ++*text) {
    *number = *number * 10 + (**text - '0');
  }
  return *number >= lowest && *number <= highest;
}

// [+-]hh[:mm[:ss]]
static bool parse_time(const char** text, long* seconds) {
  const bool is_negative = skip(text, '-');
  if (!is_negative) skip(text, '+');
  int part;
  if (!parse_number(text, 0, 167, &part)) return false;
  *seconds = (long)part * HOUR;
  for (long unit = 60; unit && skip(text, ':'); unit /= 60) {
    if (!parse_number(text, 0, 59, &part)) return false;
    *seconds += part * unit;
  }
  if (is_negative) *seconds = -*seconds;
  return true;
}

// Letters, or letters, digits and signs between < and >.
static bool parse_name(const char** text, const char** name) {
  const bool is_quoted = skip(text, '<');
  const char* start = *text;
  while (isalpha(**text) || (is_quoted && (isdigit(**text) || **text == '+' || **text == '-'))) {
    ++*text;
  }
  const int length = *text - start;
  if (length < 3 || (is_quoted && !skip(text, '>'))) return false;
  *name = __keep_zone_name(start, length);
  return true;
}

static bool parse_change(const char** text, struct change* change) {
  if (!skip(text, ',')) return false;
  change->form = **text;
  if (skip(text, 'M')) {
    if (!parse_number(text, 1, 12, &change->month) || !skip(text, '.') ||
        !parse_number(text, 1, 5, &change->week) || !skip(text, '.') ||
        !parse_number(text, 0, 6, &change->day)) {
      return false;
    }
  } else if (!parse_number(text, skip(text, 'J'), 365, &change->day)) {
    return false;
  }
  change->time = 2L * HOUR;
  return !skip(text, '/') || parse_time(text, &change->time);
}

bool __parse_zone_rule(const char* text, struct zone_rule* rule) {
  *rule = (struct zone_rule){0};
  long west;
  if (!parse_name(&text, &rule->standard.name) || !parse_time(&text, &west)) return false;
  rule->standard.offset = -west;
  rule->summer = rule->standard;
  if (!*text) return true;

  if (!parse_name(&text, &rule->summer.name)) return false;
  west -= HOUR;
  if (*text && *text != ',' && !parse_time(&text, &west)) return false;
  rule->summer.offset = -west;
  rule->summer.is_summer = true;
  if (!*text) text = ",M3.2.0,M11.1.0";  // the United States', as in other C libraries
  return parse_change(&text, &rule->start) && parse_change(&text, &rule->end) && !*text;
}

long long __start_of_year(long long time, int* year) {
  struct tm parts = {0};
  __secs_to_tm(time, &parts);
  if (year) *year = parts.tm_year;
  return __year_to_secs(parts.tm_year, NULL);
}

// When the change happens in `year`, on the clock that runs until then.
static long long moment_of(const struct change* change, int year) {
  int is_leap;
  long long moment = __year_to_secs(year, &is_leap);
  int days = change->day;
  if (change->form == 'J') {
    days -= !is_leap || days < 60;
  } else if (change->form == 'M') {
    const int month_start = __month_to_secs(change->month - 1, is_leap);
    const int month_days =
        change->month == 12 ? 31 : (__month_to_secs(change->month, is_leap) - month_start) / DAY;
    moment += month_start;
    const int first_weekday = (int)((moment / DAY % 7 + 11) % 7);  // 1970 began on a Thursday
    days = (change->day - first_weekday + 7) % 7 + 7 * (change->week - 1);
    if (days >= month_days) days -= 7;
  }
  return moment + (long long)days * DAY + change->time;
}

struct local_time __apply_zone_rule(const struct zone_rule* rule, long long time) {
  if (!rule->summer.is_summer) return rule->standard;
  int year;
  __start_of_year(time + rule->standard.offset, &year);
  const long long start = moment_of(&rule->start, year) - rule->standard.offset;
  const long long end = moment_of(&rule->end, year) - rule->summer.offset;
  const bool is_summer = start < end ? time >= start && time < end : time >= start || time < end;
  return is_summer ? rule->summer : rule->standard;
}
