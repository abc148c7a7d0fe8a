#include "options/values.h"

#include <algorithm>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

namespace kiln {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }

llvm::StringRef unquote(llvm::StringRef text) {
  const bool quoted = text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
  return quoted ? text.drop_front().drop_back() : text;
}

std::optional<int64_t> parse_integer(llvm::StringRef text) {
  int64_t number = 0;
  const unsigned radix = text.consume_front_insensitive("0x") ? 16 : 10;
  if (text.getAsInteger(radix, number)) return {};
  return number;
}

std::optional<int64_t> parse_boolean(llvm::StringRef text) {
  if (text.equals_insensitive("true")) return 1;
  if (text.equals_insensitive("false")) return 0;
  // Old scripts give counts, as in RESERVED_FUNCTION_POINTERS=20.
  const std::optional<int64_t> number = parse_integer(text);
  if (!number || *number < 0) return {};
  return std::min<int64_t>(*number, 1);
}

std::optional<int64_t> parse_size(llvm::StringRef text) {
  if (const std::optional<int64_t> bytes = parse_integer(text)) {
    return *bytes >= -1 ? bytes : std::nullopt;
  }
  text.consume_back_insensitive("b");
  int64_t unit = 1;
  const size_t power = text.empty() ? std::string_view::npos
                                    : std::string_view("kmgt").find(llvm::toLower(text.back()));
  if (power != std::string_view::npos) {
    unit <<= 10 * (power + 1);
    text = text.drop_back();
  }
  const std::optional<int64_t> count = parse_integer(text);
  int64_t bytes = 0;
  if (!count || *count < 0 || llvm::MulOverflow(*count, unit, bytes)) return {};
  return bytes;
}

std::optional<Strings> as_items(std::optional<int64_t> number) {
  if (!number) return {};
  return Strings{std::to_string(*number)};
}

std::optional<Strings> parse_by_type(const Option& option, llvm::StringRef text) {
  // A flag's value is often a file name, in which quotes and spaces are just characters.
  const llvm::StringRef bare = option.is_flag() ? text : unquote(text.trim());
  switch (option.type) {
    case ValueType::Switch:
    case ValueType::Boolean:
      return as_items(parse_boolean(bare));
    case ValueType::Integer:
      return as_items(parse_integer(bare));
    case ValueType::Size:
      return as_items(parse_size(bare));
    case ValueType::List:
      // Quotes may wrap the whole list, as in 'native-wasm,asmjs', or each item.
      return parse_list(bare.starts_with("[") || std::ranges::none_of(bare, is_quote) ? bare
                                                                                      : text);
    case ValueType::Text:
    case ValueType::OptionalText:
    case ValueType::Repeated:
      break;
  }
  return Strings{bare.str()};
}

std::string allowed_values(const Option& option) {
  if (!option.choices.empty()) return join_alternatives(split_words(option.choices));
  switch (option.type) {
    case ValueType::Integer:
      return "a whole number";
    case ValueType::Size:
      return "a size in bytes, such as 65536, 512KB or 16MB";
    case ValueType::List:
      return R"(a list, such as a,b or ["a","b"])";
    default:
      return "0 or 1";
  }
}

}  // namespace

std::optional<Strings> parse_list(std::string_view text) {
  llvm::StringRef rest = llvm::StringRef(text).trim();
  if (rest.consume_front("[") && !rest.consume_back("]")) return {};
  Strings items;
  while (!(rest = rest.ltrim(" \t\r\n,")).empty()) {
    size_t end = 0;
    if (rest.front() == '#') {
      end = rest.find_first_of("\r\n");
    } else if (is_quote(rest.front())) {
      end = rest.find(rest.front(), 1);
      if (end == llvm::StringRef::npos) return {};
      items.push_back(rest.slice(1, end++).str());
    } else {
      end = rest.find_first_of(",\r\n");
      items.push_back(rest.take_front(end).rtrim().str());
    }
    rest = rest.substr(end);
  }
  return items;
}

std::optional<Strings> parse_value(const Option& option, std::string_view text,
                                   const std::string& origin, Errors& errors) {
  const auto reject = [&](std::string_view value) {
    errors.add({.message = format("'{}' is not a value for {}, which takes {}", value, option.name,
                                  allowed_values(option)),
                .notes = {"given as " + origin}});
    return std::nullopt;
  };
  std::optional<Strings> items = parse_by_type(option, text);
  if (!items) return reject(text);
  if (option.choices.empty()) return items;
  Strings known = split_words(option.choices);
  append(known, split_words(option.choices_not_built));
  for (const std::string& item : *items) {
    if (!llvm::is_contained(known, item)) return reject(item);
  }
  return items;
}

Strings default_value(const Option& option) {
  if (option.fallback.empty()) return {};
  return parse_by_type(option, option.fallback).value_or(Strings{});
}

}  // namespace kiln
