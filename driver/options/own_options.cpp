#include "options/own_options.h"

#include <algorithm>

#include "llvm/ADT/StringExtras.h"
#include "options/values.h"
#include "support/files.h"

namespace kiln {
namespace {

std::string describe(std::span<const Word> words) {
  std::string text = words.front().text;
  if (words.size() > 1) text += " " + words[1].text;
  return words.front().source.empty() ? text : format("{} (in {})", text, words.front().source);
}

// `-s` is also the flag that strips, and `-std` and `-shared` start like a setting.
bool looks_like_setting(llvm::StringRef text) {
  const llvm::StringRef name = text.split('=').first;
  const auto is_name_character = [](char c) {
    return llvm::isUpper(c) || llvm::isDigit(c) || c == '_';
  };
  if (name.empty()) return false;
  // A known name in the wrong case is taken too, so that it gets the hint.
  return std::ranges::all_of(name, is_name_character) ||
         (text.contains('=') && find_option(name.upper()) != nullptr);
}

void take_setting(llvm::StringRef text, const std::string& origin, Options& options,
                  Errors& errors) {
  const auto [name, given] = text.split('=');
  const Option* option = find_option(name);
  const bool negated = option == nullptr && name.starts_with("NO_");
  if (negated) option = find_option(name.drop_front(3));
  if (option == nullptr) {
    const std::string nearest = nearest_word(name.drop_front(negated ? 3 : 0), option_names(false));
    errors.add({.message = format("unknown setting {}", name),
                .notes = {"given as " + origin},
                .fix = nearest.empty()
                           ? "see the list in `emcc --help`"
                           : format("did you mean -s{}{}?", negated ? "NO_" : "", nearest)});
    return;
  }

  std::string value = text.contains('=') ? given.str() : "1";
  if (value.starts_with('@')) value = read_text_file(value.substr(1));
  if (negated) {
    if (value != "0" && value != "1") {
      errors.add({.message = format("'{}' is not a value for {}, which takes 0 or 1", value, name),
                  .notes = {"given as " + origin}});
      return;
    }
    value = value == "0" ? "1" : "0";
  }
  if (std::optional<Strings> items = parse_value(*option, value, origin, errors)) {
    options.set(*option, {*items, origin});
  }
}

size_t take_flag(std::span<const Word> words, Options& options, Errors& errors) {
  const auto [name, joined] = llvm::StringRef(words.front().text).split('=');
  const Option* option = find_option(name);
  if (option == nullptr) return 0;
  if (option->type == ValueType::OptionalText && joined.empty()) {
    options.set(*option, {.origin = describe(words.first(1))});
    return 1;
  }
  const bool is_switch = option->type == ValueType::Switch;
  const size_t count = is_switch || name != words.front().text ? 1 : 2;
  if (count > words.size()) {
    errors.add({format("{} needs a value", name)});
    return 1;
  }
  const std::string origin = describe(words.first(count));
  const std::string value = is_switch ? "1" : count == 1 ? joined.str() : words[1].text;
  if (std::optional<Strings> items = parse_value(*option, value, origin, errors)) {
    options.set(*option, {*items, origin});
  }
  return count;
}

}  // namespace

size_t take_own_option(std::span<const Word> words, Options& options, Errors& errors) {
  const llvm::StringRef first = words.front().text;
  if (!first.starts_with("-")) return 0;
  if (first == "-s" && words.size() > 1 && looks_like_setting(words[1].text)) {
    take_setting(words[1].text, describe(words.first(2)), options, errors);
    return 2;
  }
  // CMake can pass "-s NAME=1" as one word.
  if (first.starts_with("-s") && looks_like_setting(first.drop_front(2).ltrim())) {
    take_setting(first.drop_front(2).ltrim(), describe(words.first(1)), options, errors);
    return 1;
  }
  return take_flag(words, options, errors);
}

Strings option_names(bool flags) {
  Strings names;
  for (const Option& option : option_table()) {
    if (option.is_flag() != flags) continue;
    names.emplace_back(option.name);
    append(names, split_words(option.aliases));
  }
  return names;
}

}  // namespace kiln
