#pragma once

#include <istream>

#include "installed.h"

namespace __kiln {

// The characters of a number in a stream, as the classic locale would spell them. It also keeps
// track of the groups of digits.
class NumberInput {
 public:
  static constexpr int kSeparator = 256;
  static constexpr int kUnknown = 257;

  // Only a floating-point number has a decimal point, and digits that the locale may respell.
  NumberInput(std::istream& stream, bool is_floating)
      : buffer_(*stream.rdbuf()),
        punctuation_(installed<std::numpunct<char>>(stream.__getloc())),
        characters_(is_floating ? installed<std::ctype<char>>(stream.__getloc()) : nullptr),
        is_floating_(is_floating),
        grouping_(punctuation_ ? punctuation_->grouping() : std::string()) {
    load(buffer_.sgetc());
  }

  // A character, EOF or one of the constants above.
  [[nodiscard]] int current() const { return current_; }
  void advance() { load(buffer_.snextc()); }

  void count_digit() { digits_++; }
  void close_group() {
    if (group_count_ < std::size(groups_)) groups_[group_count_++] = digits_;
    digits_ = 0;
  }

  // Whether the groups were wrong, and whether the stream has ended.
  std::ios::iostate state() {
    std::ios::iostate state = std::ios::goodbit;
    if (group_count_ > 1) std::__check_grouping(grouping_, groups_, groups_ + group_count_, state);
    return current_ == EOF ? state | std::ios::eofbit : state;
  }

 private:
  void load(int next) {
    current_ = (punctuation_ || characters_) && next != EOF ? translate(next) : next;
  }

  [[nodiscard, gnu::noinline]] int translate(char character) const {
    if (is_floating_ && character == (punctuation_ ? punctuation_->decimal_point() : '.')) {
      return '.';
    }
    if (!grouping_.empty() && character == punctuation_->thousands_sep()) return kSeparator;
    for (const char* known = std::__num_get_base::__src; *known; known++) {
      if (character == (characters_ ? characters_->widen(*known) : *known)) return *known;
    }
    return kUnknown;
  }

  std::streambuf& buffer_;
  const std::numpunct<char>* punctuation_;
  const std::ctype<char>* characters_;
  bool is_floating_;
  std::string grouping_;
  int current_ = EOF;
  unsigned digits_ = 0;
  size_t group_count_ = 0;
  unsigned groups_[std::__num_get_base::__num_get_buf_sz];
};

}  // namespace __kiln
