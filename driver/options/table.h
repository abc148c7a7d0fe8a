// The one table of Kiln's flags and -s settings. It feeds the parser, --help, typo hints and the
// reference page. Flags that are not in it are Clang's.
#pragma once

#include <span>
#include <string_view>

#include "support/text.h"

namespace kiln {

enum class ValueType {
  // A flag that takes no value.
  Switch,
  Boolean,
  Integer,
  // Bytes, with an optional kb, mb or gb.
  Size,
  Text,
  // A flag that stands alone, or takes a value after `=`.
  OptionalText,
  // Comma-separated or in brackets; a later one replaces an earlier one.
  List,
  // A flag whose values add up when it is repeated.
  Repeated,
};

enum class Support {
  Built,
  // Changes nothing here, and says nothing.
  NoEffect,
  // Changes nothing in today's Emscripten either; the link warns once about all of these.
  Obsolete,
  // Refused by name, unless it is given its default.
  NotBuilt,
};

struct Option {
  // A flag starts with a dash; anything else is a setting.
  std::string_view name;
  ValueType type = ValueType::Boolean;
  std::string_view fallback;
  std::string_view help;
  // The next three are lists, separated by spaces. Without `choices`, any value of the type will
  // do.
  std::string_view choices;
  std::string_view choices_not_built;
  std::string_view aliases;
  Support support = Support::Built;
  // Whether it is refused on a compile line too. Others wait for the link.
  bool affects_compile = false;

  [[nodiscard]] bool is_flag() const { return name.starts_with('-'); }

  // These let a row of the table read as a sentence.
  [[nodiscard]] constexpr Option one_of(std::string_view built, std::string_view later = {}) const {
    Option option = *this;
    option.choices = built;
    option.choices_not_built = later;
    return option;
  }
  [[nodiscard]] constexpr Option also(std::string_view names) const {
    Option option = *this;
    option.aliases = names;
    return option;
  }
  [[nodiscard]] constexpr Option at_compile() const {
    Option option = *this;
    option.affects_compile = true;
    return option;
  }
};

std::span<const Option> option_table();

// By name or alias; null if there is none.
const Option* find_option(std::string_view name);

}  // namespace kiln
