// Reads numbers from a stream of char as num_get does, and through num_get if one is installed.
#include <concepts>
#include <limits>

#include "number_input.h"
#include "scratch.h"

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

using __kiln::NumberInput;

int lower(int character) { return character | ('a' - 'A'); }
bool is_sign(int character) { return character == '-' || character == '+'; }

// At least 16 for anything but a digit.
unsigned digit_value(int character) {
  if (character >= '0' && character <= '9') return character - '0';
  return lower(character) >= 'a' ? lower(character) - 'a' + 10 : 16;
}

struct WholeNumber {
  uint64_t magnitude = 0;
  bool is_negative = false;
  bool has_digits = false;
  bool overflows = false;
};

// Passes a prefix of "0" or "0x" where the base allows one. Returns the base.
unsigned scan_base(NumberInput& input, unsigned base, WholeNumber& number) {
  if (base && base != 16) return base;
  if (input.current() != '0') return base ? base : 10;
  input.advance();
  if (lower(input.current()) == 'x') {
    input.advance();
    return 16;
  }
  number.has_digits = true;
  return base ? base : 8;
}

WholeNumber scan_whole(istream& stream, ios::iostate& state) {
  NumberInput input(stream, false);
  WholeNumber number;
  for (; input.current() == NumberInput::kSeparator; input.advance()) input.close_group();
  number.is_negative = input.current() == '-';
  if (is_sign(input.current())) input.advance();
  const unsigned base = scan_base(input, __num_get_base::__get_base(stream), number);
  if (number.has_digits && input.current() == EOF) {
    state |= ios::eofbit;
    return number;
  }

  for (;; input.advance()) {
    if (input.current() == NumberInput::kSeparator) {
      input.close_group();
      continue;
    }
    const unsigned digit = digit_value(input.current());
    if (digit >= base) break;
    // The first test spares nearly every digit the division.
    if (number.magnitude >> 59 && number.magnitude > (UINT64_MAX - digit) / base) {
      number.overflows = true;
    }
    number.magnitude = number.magnitude * base + digit;
    number.has_digits = true;
    input.count_digit();
  }
  input.close_group();
  state |= input.state() | (number.has_digits ? ios::goodbit : ios::failbit);
  return number;
}

template <integral Integer>
void get_directly(istream& stream, ios::iostate& state, Integer& value) {
  using Limits = numeric_limits<Integer>;
  const WholeNumber number = scan_whole(stream, state);
  const bool counts_down = Limits::is_signed && number.is_negative;
  if (number.overflows || number.magnitude > uint64_t{Limits::max()} + counts_down) {
    state |= ios::failbit;
    value = counts_down ? Limits::min() : Limits::max();
  } else {
    value = number.is_negative ? -number.magnitude : number.magnitude;
  }
}

// Gathers what may be a number for strtod to judge, and ends it with a NUL. Returns its size.
size_t scan_floating(istream& stream, ios::iostate& state, __kiln::Scratch& scratch) {
  NumberInput input(stream, true);
  size_t size = 0;
  int previous = 0;
  int exponent_letter = 'e';
  bool in_whole_part = true;
  bool has_begun = false;
  for (;; input.advance()) {
    const int character = input.current();
    const bool is_letter = lower(character) >= 'a' && lower(character) <= 'z';
    if (is_letter && !has_begun) break;
    if (character == NumberInput::kSeparator || character == '.') {
      if (!in_whole_part) break;
      input.close_group();
      if (character != '.') continue;
      in_whole_part = false;
    } else if (is_sign(character)) {
      if (size && lower(previous) != exponent_letter) break;
    } else if (lower(character) == 'x') {
      exponent_letter = 'p';
    } else if (lower(character) == exponent_letter) {
      if (in_whole_part) input.close_group();
      in_whole_part = false;
    } else if (digit_value(character) < 16) {
      input.count_digit();
    } else if (lower(character) != 'p') {
      break;
    }
    if (size + 1 == scratch.capacity()) scratch.reserve(2 * size);
    scratch.data()[size++] = previous = character;
    has_begun = has_begun || !is_sign(character);
  }
  if (in_whole_part) input.close_group();
  state |= input.state();
  scratch.data()[size] = 0;
  return size;
}

template <floating_point Float>
void get_directly(istream& stream, ios::iostate& state, Float& value) {
  __kiln::Scratch scratch;
  const size_t size = scan_floating(stream, state, scratch);
  ios::iostate verdict = ios::goodbit;
  value = __num_get_float<Float>(scratch.data(), scratch.data() + size, verdict);
  state |= verdict;
}

template <class Number>
void get(istream& stream, ios::iostate& state, Number& value) {
  const auto* facet = installed<num_get<char>>(stream.__getloc());
  if (!facet) return get_directly(stream, state, value);
  facet->get(stream, {}, stream, state, value);
}

}  // namespace

#define DEFINE(Number)                                                     \
  void __get_number(istream& stream, ios::iostate& state, Number& value) { \
    get(stream, state, value);                                             \
  }
DEFINE(unsigned short)
DEFINE(unsigned)
DEFINE(long)
DEFINE(unsigned long)
DEFINE(long long)
DEFINE(unsigned long long)
DEFINE(float)
DEFINE(double)
DEFINE(long double)

_LIBCPP_END_NAMESPACE_STD
