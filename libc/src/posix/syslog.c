// With no log daemon, messages go to stderr.
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <syslog.h>
#include <unistd.h>

static const char* log_name;
static int log_options;
static int log_mask = LOG_UPTO(LOG_DEBUG);

void openlog(const char* name, int options, int facility) {
  log_name = name;
  log_options = options;
}

void closelog(void) { openlog(NULL, 0, 0); }

int setlogmask(int mask) {
  const int old = log_mask;
  if (mask) log_mask = mask;
  return old;
}

void vsyslog(int priority, const char* format, va_list arguments) {
  if (!(log_mask & LOG_MASK(LOG_PRI(priority)))) return;
  char message[1024];
  if (vsnprintf(message, sizeof message, format, arguments) < 0) return;
  const size_t length = strlen(message);
  const int saved_errno = errno;
  fputs(log_name ? log_name : program_invocation_short_name, stderr);
  if (log_options & LOG_PID) fprintf(stderr, "[%d]", getpid());
  fprintf(stderr, ": %s%s", message, length && message[length - 1] == '\n' ? "" : "\n");
  errno = saved_errno;
}

void syslog(int priority, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsyslog(priority, format, arguments);
  va_end(arguments);
}
