// Checks for the programs in this folder. A failure names its line and ends the program.
#pragma once

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void check(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s (errno: %s)\n", line, text, strerror(errno));
  exit(1);
}

#define CHECK(condition) check(!!(condition), #condition, __LINE__)
#define CHECK_TEXT(actual, expected) CHECK(strcmp(actual, expected) == 0)
#define CHECK_FAILS(call, error)                                                               \
  check((errno = 0, (long long)(call) == -1 && errno == (error)), #call " fails with " #error, \
        __LINE__)
