#include "support/text.h"

#include <algorithm>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace kiln {

std::string format_size(uint64_t bytes) {
  const char* unit = "";
  for (const char* larger : {"KB", "MB", "GB"}) {
    if (bytes == 0 || bytes % 1024 != 0) break;
    bytes /= 1024;
    unit = larger;
  }
  return std::to_string(bytes) + unit;
}

Strings split_words(std::string_view list) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(list, words);
  return {words.begin(), words.end()};
}

bool is_listed(std::string_view list, std::string_view word) {
  return !list.empty() && llvm::is_contained(llvm::split(list, ' '), llvm::StringRef(word));
}

std::string join_alternatives(const Strings& words) {
  if (words.size() < 2) return llvm::join(words, "");
  return llvm::join(words.begin(), words.end() - 1, ", ") + " or " + words.back();
}

Strings split_command_line(std::string_view line) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(line, saver, words);
  return {words.begin(), words.end()};
}

std::string quote_command_line(const Strings& arguments) {
  const auto is_plain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("+,-./:=@_").contains(c);
  };
  Strings words;
  for (const std::string& argument : arguments) {
    const bool plain = !argument.empty() && std::ranges::all_of(argument, is_plain);
    words.push_back(plain ? argument : "'" + replace_all(argument, "'", "'\\''") + "'");
  }
  return llvm::join(words, " ");
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return llvm::join(llvm::to_vector(llvm::split(text, from)), to);
}

std::string nearest_word(std::string_view word, const Strings& candidates) {
  std::string nearest;
  auto limit = static_cast<unsigned>(std::clamp<size_t>(word.size() / 2, 2, 12));
  for (const std::string& candidate : candidates) {
    const unsigned distance =
        llvm::StringRef(word).edit_distance_insensitive(candidate, true, limit);
    if (distance < limit || (distance == limit && nearest.empty())) {
      nearest = candidate;
      limit = distance;
    }
  }
  return nearest;
}

}  // namespace kiln
