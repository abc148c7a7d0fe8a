#include "report.h"

#include <stdarg.h>
#include <stdio.h>

void __ubsan_report(struct location* where, const char* format, ...) {
  const uint32_t column = __atomic_exchange_n(&where->column, UINT32_MAX, __ATOMIC_RELAXED);
  if (column == UINT32_MAX) return;
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  fflush(stdout);
  if (where->file) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", where->file, where->line, column, message);
  } else {
    fprintf(stderr, "<unknown>: runtime error: %s\n", message);
  }
  __ubsan_finish_report();
}
