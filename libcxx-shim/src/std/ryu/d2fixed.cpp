// std::to_chars with a precision, through printf. Ryu's tables for this take 100 KB.
#include <charconv>
#include <cstdio>
#include <memory>
#include <new>

#include "include/ryu/d2fixed.h"

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

// printf ends its text with a NUL, for which the caller has given no room.
to_chars_result print(char* first, char* last, const char* format, uint32_t precision,
                      double value) {
  const size_t room = last - first;
  if (precision >= room) return {last, errc::value_too_large};
  char local[128];
  const size_t size = snprintf(local, sizeof local, format, precision, value);
  if (size > room) return {last, errc::value_too_large};

  unique_ptr<char[]> heap;
  if (size >= sizeof local) {
    heap.reset(new (nothrow) char[size + 1]);
    if (!heap) return {last, errc::not_enough_memory};
    snprintf(heap.get(), size + 1, format, precision, value);
  }
  __builtin_memcpy(first, heap ? heap.get() : local, size);
  return {first + size, errc()};
}

}  // namespace

to_chars_result __d2fixed_buffered_n(char* first, char* last, double value, uint32_t precision) {
  return print(first, last, "%.*f", precision, value);
}

to_chars_result __d2exp_buffered_n(char* first, char* last, double value, uint32_t precision) {
  return print(first, last, "%.*e", precision, value);
}

void __append_n_digits(uint32_t count, uint32_t digits, char* text) {
  for (; count--; digits /= 10) text[count] = '0' + digits % 10;
}

void __append_nine_digits(uint32_t digits, char* text) { __append_n_digits(9, digits, text); }

_LIBCPP_END_NAMESPACE_STD
