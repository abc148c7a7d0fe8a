// Finds a locale by name. musl's version also searches for message catalogues, which would link
// the file system. Every name but "C" and "POSIX" means C with UTF-8, and is remembered.
#include <stdlib.h>
#include <string.h>

#include "locale_impl.h"

volatile int __locale_lock[1];

static const char* name_from_environment(int category) {
  static const char variables[][12] = {"LC_CTYPE",   "LC_NUMERIC",  "LC_TIME",
                                       "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES"};
  const char* const by_priority[] = {"LC_ALL", variables[category], "LANG"};
  for (size_t i = 0; i < sizeof by_priority / sizeof *by_priority; i++) {
    const char* name = getenv(by_priority[i]);
    if (name && *name) return name;
  }
  return __c_dot_utf8.name;
}

const struct __locale_map* __get_locale(int category, const char* name) {
  static const struct __locale_map* known;
  if (!*name) name = name_from_environment(category);
  if (!strcmp(name, "C") || !strcmp(name, "POSIX")) return NULL;
  if (!strcmp(name, __c_dot_utf8.name)) return category == LC_CTYPE ? &__c_dot_utf8 : NULL;
  if (strlen(name) > LOCALE_NAME_MAX) return LOC_MAP_FAILED;

  for (const struct __locale_map* map = known; map; map = map->next) {
    if (!strcmp(name, map->name)) return map;
  }
  struct __locale_map* map = malloc(sizeof *map);
  if (!map) return LOC_MAP_FAILED;
  *map = __c_dot_utf8;
  strcpy(map->name, name);
  map->next = known;
  return known = map;
}
