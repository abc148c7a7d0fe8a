// libc++ and libc++abi word their last message with printf, which would link all of it. Their
// formats hold only %s and %d.
#include <__verbose_abort>
#include <cstdarg>

#include "abort_message.h"
#include "internal/decimal.h"
#include "internal/host.h"

namespace {

[[noreturn]] void abort_formatted(const char* format, va_list arguments) {
  char reason[LONGEST_ABORT_REASON];
  char* next = reason;
  for (const char* const end = reason + sizeof reason - 1; *format && next < end; format++) {
    if (*format != '%' || (format[1] != 's' && format[1] != 'd')) {
      *next++ = *format;
      continue;
    }
    char digits[DECIMAL_CAPACITY];
    const char* text = *++format == 's' ? va_arg(arguments, const char*)
                                        : to_decimal(digits, va_arg(arguments, unsigned));
    while (*text && next < end) *next++ = *text++;
  }
  __abort_with_bytes(reason, next - reason);
}

}  // namespace

void __abort_message(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  abort_formatted(format, arguments);
}

[[gnu::weak]] void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  va_list arguments;
  va_start(arguments, format);
  abort_formatted(format, arguments);
}
