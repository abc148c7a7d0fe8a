// The data that Clang hands to the sanitizer's handlers, and how they report.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct location {
  const char* file;
  uint32_t line;
  uint32_t column;
};

struct type {
  uint16_t kind;
  uint16_t details;
  // In quotes.
  char name[];
};

// The value itself if it fits, and otherwise its address.
typedef uintptr_t value_handle;

// Each place reports only once. Then it stops the program if the options say so.
__attribute__((format(printf, 2, 3))) void __ubsan_report(struct location* where,
                                                          const char* format, ...);
// What follows the line of any report.
void __ubsan_finish_report(void);
__attribute__((noreturn)) void __ubsan_stop(void);

// Such as "load of" or "member call on".
const char* __ubsan_access_name(unsigned kind);

// Defines a handler, and the one that -fno-sanitize-recover calls. The body follows.
#define HANDLER(name, parameters, ...)            \
  void __ubsan_handle_##name parameters;          \
  void __ubsan_handle_##name##_abort parameters { \
    __ubsan_handle_##name(__VA_ARGS__);           \
    __ubsan_stop();                               \
  }                                               \
  void __ubsan_handle_##name parameters

#ifdef __cplusplus
}
#endif
