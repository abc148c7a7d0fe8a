// What the compiler turns printf into: see to_stream.c.
#include <stdio.h>

#include "format.h"
#include "variadic.h"

weak int __small_printf(const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, vfprintf(stdout, format, list));
}

weak int iprintf(const char* restrict format, ...) {
  RETURN_WITH_ARGUMENTS(format, __format_to_stream(stdout, format, list, NULL));
}
