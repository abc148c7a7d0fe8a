#pragma once

#include <stdarg.h>

// The body of a variadic function that returns `call`, which finds its arguments in `list`.
#define RETURN_WITH_ARGUMENTS(last_named, call) \
  va_list list;                                 \
  va_start(list, last_named);                   \
  const int result = (call);                    \
  va_end(list);                                 \
  return result
