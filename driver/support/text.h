// Small helpers for text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "llvm/Support/FormatVariadic.h"

namespace kiln {

using Strings = std::vector<std::string>;

// Fills each `{}` with the next value. An object, so that LLVM's types do not bring in
// llvm::format.
inline constexpr auto format = []<typename... Values>(const char* pattern, Values&&... values) {
  return llvm::formatv(pattern, std::forward<Values>(values)...).str();
};

inline void append(Strings& list, const Strings& more) {
  list.insert(list.end(), more.begin(), more.end());
}

// A size as users would type it: 64KB, 16MB or 1000.
std::string format_size(uint64_t bytes);

// For lists whose words are separated by spaces.
Strings split_words(std::string_view list);
bool is_listed(std::string_view list, std::string_view word);

// "a, b or c".
std::string join_alternatives(const Strings& words);

// Splits as a POSIX shell would, without expanding anything.
Strings split_command_line(std::string_view line);

// The line that a shell would split into these arguments.
std::string quote_command_line(const Strings& arguments);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// The candidate that `word` most likely misspells; empty if none is close.
std::string nearest_word(std::string_view word, const Strings& candidates);

}  // namespace kiln
