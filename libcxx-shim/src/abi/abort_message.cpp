// libc++ words its last message with printf, which would link all of it. Its formats hold only %s
// and %d, and libc++abi's are plain text.
#include "abort_message.h"

#include <__verbose_abort>
#include <cstdarg>

#include "internal/decimal.h"
#include "internal/host.h"

void __abort_message(const char* text, ...) { __abort_with(text); }

[[gnu::weak]] void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  va_list arguments;
  va_start(arguments, format);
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
