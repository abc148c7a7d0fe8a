// What happens after a report. The minimal runtime shares this, so it uses no printf.
#include <stdio.h>
#include <string.h>

#include "internal/host.h"
#include "report.h"

__attribute__((weak)) const char* __ubsan_default_options(void) { return ""; }

// The last mention wins.
static bool read_option(const char* options, const char* name, bool value) {
  for (const char* next = options; (next = strstr(next, name));) {
    next += strlen(name);
    value = *next && strchr("1ty", *next);
  }
  return value;
}

static bool has_option(const char* name) {
  char given[512];
  given[__host_sanitizer_options(given, sizeof given - 1)] = '\0';
  return read_option(given, name, read_option(__ubsan_default_options(), name, false));
}

void __ubsan_stop(void) { __abort_with("undefined behavior"); }

void __ubsan_finish_report(void) {
  if (has_option("halt_on_error=")) __ubsan_stop();
  if (!has_option("print_stacktrace=")) return;
  char trace[LONGEST_ABORT_REASON];
  // Each of its frames starts with a newline.
  const size_t size = __host_stack_trace(trace, sizeof trace - 1);
  trace[size] = '\n';
  fwrite(trace + 1, 1, size, stderr);
}
