#define _GNU_SOURCE
#include <emscripten.h>
#include <emscripten/console.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// In the order of js-glue/host/console.js.
enum channel { OUT, ERR, LOG, WARN, ERROR, TRACE, INFO, DEBUG };

void __host_console(enum channel channel, const char* text, size_t size, bool with_stack);

static void print_formatted(enum channel channel, bool with_stack, const char* format,
                            va_list arguments) {
  char* text;
  const int size = vasprintf(&text, format, arguments);
  if (size < 0) return;
  __host_console(channel, text, size, with_stack);
  free(text);
}

#define DEFINE_PRINTERS(name, channel)                             \
  void emscripten_##name(const char* text) {                       \
    __host_console(channel, text, text ? strlen(text) : 0, false); \
  }                                                                \
  void emscripten_##name##f(const char* format, ...) {             \
    va_list arguments;                                             \
    va_start(arguments, format);                                   \
    print_formatted(channel, false, format, arguments);            \
    va_end(arguments);                                             \
  }

DEFINE_PRINTERS(out, OUT)
DEFINE_PRINTERS(err, ERR)
DEFINE_PRINTERS(dbg, ERR)
DEFINE_PRINTERS(console_log, LOG)
DEFINE_PRINTERS(console_warn, WARN)
DEFINE_PRINTERS(console_error, ERROR)
DEFINE_PRINTERS(console_trace, TRACE)

void emscripten_outn(const char* text, size_t size) { __host_console(OUT, text, size, false); }

void emscripten_errn(const char* text, size_t size) { __host_console(ERR, text, size, false); }

void emscripten_dbgn(const char* text, size_t size) { emscripten_errn(text, size); }

static enum channel channel_for(int flags) {
  if (!(flags & EM_LOG_CONSOLE)) return flags & (EM_LOG_ERROR | EM_LOG_WARN) ? ERR : OUT;
  if (flags & EM_LOG_ERROR) return ERROR;
  if (flags & EM_LOG_WARN) return WARN;
  if (flags & EM_LOG_INFO) return INFO;
  return flags & EM_LOG_DEBUG ? DEBUG : LOG;
}

void emscripten_log(int flags, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_formatted(channel_for(flags), flags & (EM_LOG_C_STACK | EM_LOG_JS_STACK), format,
                  arguments);
  va_end(arguments);
}
