// Abbreviations of zones. Apart from the zones, so that strftime and gmtime do not link them.
#include <stdint.h>
#include <string.h>

#include "time_impl.h"
#include "zone.h"

const char __utc[] = "UTC";

// One string after another. The world has some 150 in use.
static char names[1024];

const char* __keep_zone_name(const char* name, int length) {
  char* at = names;
  for (; *at; at += strlen(at) + 1) {
    if (!strncmp(at, name, length) && !at[length]) return at;
  }
  return length + 1 < names + sizeof names - at ? memcpy(at, name, length) : "";
}

// Programs fill in a struct tm without knowing of this member, so it may point anywhere.
const char* __tm_to_tzname(const struct tm* time) {
  const char* name = time->__tm_zone;
  return name == __utc || (uintptr_t)name - (uintptr_t)names < sizeof names ? name : "";
}
