// Writes numbers to a stream of char as num_put does, and through num_put if one is installed.
#include <climits>
#include <concepts>
#include <cstdio>
#include <utility>

#include "installed.h"
#include "put_text.h"
#include "scratch.h"

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

// A number as the classic locale spells it.
struct Spelling {
  string_view text;
  size_t prefix_size;  // The sign and "0x".
  size_t whole_end;    // Where the digits that may be grouped end.

  // Internal padding follows the sign, or else the "0x".
  [[nodiscard]] size_t padding_place() const { return prefix_size % 2 ? 1 : prefix_size; }
};

[[gnu::noinline]] bool put_localized(ostream& stream, const Spelling& number) {
  const auto* punctuation = installed<numpunct<char>>(stream.__getloc());
  const string grouping = punctuation ? punctuation->grouping() : string();
  const char* group = grouping.c_str();
  int group_size = 0;

  __kiln::Scratch scratch;
  scratch.reserve(2 * number.text.size());
  char* const end = scratch.data() + scratch.capacity();
  char* first = end;
  for (size_t i = number.text.size(); i--;) {
    if (i >= number.prefix_size && i < number.whole_end) {
      if (*group > 0 && *group != CHAR_MAX && group_size == *group) {
        *--first = punctuation->thousands_sep();
        group_size = 0;
        if (group != &grouping.back()) group++;
      }
      group_size++;
    }
    const char character = number.text[i];
    *--first =
        punctuation && character == '.' ? punctuation->decimal_point() : stream.widen(character);
  }
  return __kiln::put_field(stream, {first, end}, number.padding_place());
}

bool put_spelling(ostream& stream, const Spelling& number) {
  const locale& locale = stream.__getloc();
  if (installed<numpunct<char>>(locale) || installed<ctype<char>>(locale)) {
    return put_localized(stream, number);
  }
  return __kiln::put_field(stream, number.text, number.padding_place());
}

unsigned base_of(ios::fmtflags flags) {
  const ios::fmtflags field = flags & ios::basefield;
  return field == ios::hex ? 16 : field == ios::oct ? 8 : 10;
}

bool put_magnitude(ostream& stream, ios::fmtflags flags, uint64_t magnitude, char sign) {
  char text[24];
  char* const end = text + sizeof text;
  char* first = end;
  const unsigned base = base_of(flags);
  const char lower_case = flags & ios::uppercase ? 0 : 'a' - 'A';
  const bool shows_base = magnitude && flags & ios::showbase;
  // Dividing by a constant is several times as fast as dividing by a variable.
  if (base == 10) {
    for (; magnitude > UINT32_MAX; magnitude /= 10) *--first = '0' + magnitude % 10;
    for (uint32_t rest = magnitude; rest; rest /= 10) *--first = '0' + rest % 10;
  } else {
    for (; magnitude; magnitude >>= __builtin_ctz(base)) {
      const unsigned digit = magnitude & (base - 1);
      *--first = digit < 10 ? '0' + digit : 'A' - 10 + digit + lower_case;
    }
  }
  if (first == end || (shows_base && base == 8)) *--first = '0';

  const char* const digits = first;
  if (shows_base && base == 16) {
    *--first = 'X' + lower_case;
    *--first = '0';
  }
  if (sign) *--first = sign;
  const string_view spelled(first, end);
  return put_spelling(stream, {spelled, static_cast<size_t>(digits - first), spelled.size()});
}

template <unsigned_integral Integer>
bool put_directly(ostream& stream, Integer value) {
  return put_magnitude(stream, stream.flags(), value, 0);
}

template <signed_integral Integer>
bool put_directly(ostream& stream, Integer value) {
  const ios::fmtflags flags = stream.flags();
  make_unsigned_t<Integer> magnitude = value;
  char sign = 0;
  if (base_of(flags) == 10) {
    if (value < 0) magnitude = -magnitude;
    sign = value < 0 ? '-' : flags & ios::showpos ? '+' : 0;
  }
  return put_magnitude(stream, flags, magnitude, sign);
}

bool put_directly(ostream& stream, const void* pointer) {
  return put_magnitude(stream, ios::hex | ios::showbase, reinterpret_cast<uintptr_t>(pointer), 0);
}

bool put_directly(ostream& stream, bool value) {
  if (!(stream.flags() & ios::boolalpha)) return put_directly(stream, unsigned{value});
  // The standard does not pad these names.
  const auto* punctuation = installed<numpunct<char>>(stream.__getloc());
  if (!punctuation) return __kiln::put_text(stream, value ? "true" : "false");
  return __kiln::put_text(stream, value ? punctuation->truename() : punctuation->falsename());
}

// The printf format for a stream's flags. It always takes a precision.
struct FloatFormat {
  FloatFormat(const ios_base& stream, bool is_long) : precision(stream.precision()) {
    const ios::fmtflags flags = stream.flags();
    const ios::fmtflags notation = flags & ios::floatfield;
    char* next = text;
    *next++ = '%';
    if (flags & ios::showpos) *next++ = '+';
    if (flags & ios::showpoint) *next++ = '#';
    *next++ = '.';
    *next++ = '*';
    if (is_long) *next++ = 'L';
    *next = !notation                     ? 'G'
            : notation == ios::fixed      ? 'F'
            : notation == ios::scientific ? 'E'
                                          : 'A';
    if (*next == 'A') precision = -1;
    if (!(flags & ios::uppercase)) *next += 'a' - 'A';
  }

  char text[8] = "";
  int precision;
};

Spelling analyse_float(const char* text, size_t size) {
  size_t prefix_size = *text == '-' || *text == '+';
  if ((text[prefix_size + 1] | ('a' - 'A')) == 'x') prefix_size += 2;
  size_t whole_end = prefix_size;
  while (text[whole_end] >= '0' && text[whole_end] <= '9') whole_end++;
  return {{text, size}, prefix_size, whole_end};
}

template <floating_point Float>
bool put_directly(ostream& stream, Float value) {
  const FloatFormat format(stream, is_same_v<Float, long double>);
  for (__kiln::Scratch scratch;;) {
    char* const text = scratch.data();
    const int size = snprintf(text, scratch.capacity(), format.text, format.precision, value);
    if (size < 0) return false;
    if (cmp_less(size, scratch.capacity())) return put_spelling(stream, analyse_float(text, size));
    scratch.reserve(size + 1U);
  }
}

template <class Number>
bool put(ostream& stream, Number value) {
  const auto* facet = installed<num_put<char>>(stream.__getloc());
  if (!facet) return put_directly(stream, value);
  return !facet->put(stream, stream, stream.fill(), value).failed();
}

}  // namespace

bool __put_number(ostream& stream, bool value) { return put(stream, value); }
bool __put_number(ostream& stream, long value) { return put(stream, value); }
bool __put_number(ostream& stream, unsigned long value) { return put(stream, value); }
bool __put_number(ostream& stream, long long value) { return put(stream, value); }
bool __put_number(ostream& stream, unsigned long long value) { return put(stream, value); }
bool __put_number(ostream& stream, double value) { return put(stream, value); }
bool __put_number(ostream& stream, long double value) { return put(stream, value); }
bool __put_number(ostream& stream, const void* value) { return put(stream, value); }

_LIBCPP_END_NAMESPACE_STD
