// The current time zone: a rule in TZ, or a zone that the host knows, which without TZ is its own.
// No zone files are read, so none of this links the file system.
#include "zone.h"

#include <stdlib.h>
#include <string.h>

#include "lock.h"
#include "time_impl.h"

// The imports of js-glue/host/time-zone.js. An empty name means the host's own zone.
int __host_zone_exists(const char* zone);
int __host_zone_offset(const char* zone, double time);
// Copies the abbreviation, without a NUL, and returns its length.
int __host_zone_name(const char* zone, double time, char* name, int size);

enum { DAY = 86400, HALF_YEAR = 182 * DAY };

long timezone;
int daylight;
char* tzname[2] = {(char*)__utc, (char*)__utc};

static struct zone {
  char setting[256];      // TZ as it was last seen, with a ':' in front if it is set
  const char* host_name;  // null if `rule` applies
  struct zone_rule rule;
  // What the host said last, which is slow to ask again.
  struct local_time last[2];
  long long year_start;
  long year_offsets[2];  // standard and summer
} zone;
static bool has_zone;
static volatile int lock[1];

static long host_offset(long long time) { return __host_zone_offset(zone.host_name, (double)time); }

// The host does not tell summer time apart: it is whichever of January and July is further ahead.
static void learn_year(long long time) {
  const long long year_start = __start_of_year(time, NULL);
  if (year_start == zone.year_start) return;
  zone.year_start = year_start;
  const long january = host_offset(year_start + DAY);
  const long july = host_offset(year_start + HALF_YEAR);
  zone.year_offsets[january > july] = january;
  zone.year_offsets[january <= july] = july;
}

static struct local_time local_time_at(long long time) {
  if (!zone.host_name) return __apply_zone_rule(&zone.rule, time);
  learn_year(time);
  const long offset = host_offset(time);
  const bool is_summer = offset > zone.year_offsets[0];
  struct local_time* known = &zone.last[is_summer];
  if (!known->name || known->offset != offset) {
    char name[16];
    const int length = __host_zone_name(zone.host_name, (double)time, name, sizeof name);
    *known = (struct local_time){offset, is_summer, __keep_zone_name(name, length)};
  }
  return *known;
}

// Sets the standard and the summer time of the year around `time`.
static void seasons_around(long long time, struct local_time seasons[2]) {
  if (!zone.host_name) {
    seasons[0] = zone.rule.standard;
    seasons[1] = zone.rule.summer;
    return;
  }
  const long long year_start = __start_of_year(time, NULL);
  const struct local_time january = local_time_at(year_start + DAY);
  const struct local_time july = local_time_at(year_start + HALF_YEAR);
  seasons[january.is_summer] = january;
  seasons[!january.is_summer] = july;
}

static void choose_zone(const char* name) {
  if (!name) {
    zone.host_name = "";
    return;
  }
  if (*name == ':') name++;
  if (__parse_zone_rule(name, &zone.rule)) return;
  // An unknown zone is UTC, as in other C libraries.
  zone.rule = (struct zone_rule){.standard.name = __utc, .summer.name = __utc};
  const char* folder = strstr(name, "zoneinfo/");
  if (folder) name = folder + strlen("zoneinfo/");
  if (!strcmp(name, "/etc/localtime")) {
    zone.host_name = "";
  } else if (*name && strcmp(name, __utc) != 0 && __host_zone_exists(name)) {
    zone.host_name = name;
  }
}

void tzset(void) {
  LOCK_SCOPE(lock);
  const char* setting = getenv("TZ");
  if (setting && strlen(setting) >= sizeof zone.setting - 1) setting = "";
  const bool is_same =
      setting ? *zone.setting && !strcmp(zone.setting + 1, setting) : !*zone.setting;
  if (has_zone && is_same) return;

  has_zone = true;
  zone = (struct zone){.year_start = -1};
  if (setting) {
    *zone.setting = ':';
    setting = memcpy(zone.setting + 1, setting, strlen(setting) + 1);
  }
  choose_zone(setting);

  struct local_time seasons[2];
  seasons_around(time(NULL), seasons);
  timezone = -seasons[0].offset;
  daylight = seasons[1].is_summer;
  tzname[0] = (char*)seasons[0].name;
  tzname[1] = (char*)seasons[1].name;
}

// The local time in force when the clocks show `shown`. Where they show it twice or never, the one
// from before the change.
static struct local_time local_time_showing(long long shown) {
  const struct local_time before = local_time_at(shown - DAY);
  if (local_time_at(shown - before.offset).offset == before.offset) return before;
  const struct local_time after = local_time_at(shown - before.offset);
  return local_time_at(shown - after.offset).offset == after.offset ? after : before;
}

// musl's localtime and mktime come here. `other_offset` is that of the other season.
void __secs_to_zone(long long time, int is_local, int* is_summer, long* offset, long* other_offset,
                    const char** name) {
  LOCK_SCOPE(lock);
  tzset();
  const struct local_time local = is_local ? local_time_showing(time) : local_time_at(time);
  *is_summer = local.is_summer;
  *offset = local.offset;
  *name = local.name;
  if (other_offset) {
    struct local_time seasons[2];
    seasons_around(time, seasons);
    *other_offset = seasons[1].is_summer ? seasons[!local.is_summer].offset : local.offset;
  }
}
