#include "format.h"
#include "stdio_impl.h"
#include "variadic.h"

static void deliver_to_stream(void* target, const char* bytes, size_t size) {
  FILE* file = target;
  if (!ferror(file)) __fwritex((const unsigned char*)bytes, size, file);
}

int __format_to_stream(FILE* file, const char* format, va_list list,
                       float_formatter* format_float) {
  LOCK_STREAM(file);
  // Only an error of this call counts against it.
  const unsigned earlier_error = ferror(file);
  file->flags &= ~F_ERR;
  const int length = __format(deliver_to_stream, file, format, list, format_float);
  const bool failed = ferror(file);
  file->flags |= earlier_error;
  return failed ? -1 : length;
}

weak int vfprintf(FILE* restrict file, const char* restrict format, va_list list) {
  return __format_to_stream(file, format, list, __format_float);
}

// The compiler calls this where no argument is a long double, which costs nothing extra here.
weak int __small_fprintf(FILE* restrict file, const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, vfprintf(file, format, list));
}

// The compiler calls this where no argument is a floating-point number.
weak int fiprintf(FILE* restrict file, const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, __format_to_stream(file, format, list, NULL));
}
