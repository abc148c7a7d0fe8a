#include "options/table.h"

namespace kiln {
namespace {

using enum ValueType;

constexpr Option built(std::string_view name, ValueType type, std::string_view fallback,
                       std::string_view help) {
  return {.name = name, .type = type, .fallback = fallback, .help = help};
}

constexpr Option no_effect(std::string_view name, ValueType type, std::string_view why = {}) {
  return {.name = name, .type = type, .help = why, .support = Support::NoEffect};
}

constexpr Option obsolete(std::string_view name, ValueType type = Text) {
  return {.name = name, .type = type, .support = Support::Obsolete};
}

constexpr Option not_built(std::string_view name, ValueType type, std::string_view fallback = {}) {
  return {.name = name, .type = type, .fallback = fallback, .support = Support::NotBuilt};
}

// A feature that is off by default.
constexpr Option not_built(std::string_view name) {
  return name.starts_with('-') ? not_built(name, Switch) : not_built(name, Boolean, "0");
}

// clang-format off
constexpr Option kOptions[] = {
#include "options/table.inc"
};
// clang-format on

}  // namespace

std::span<const Option> option_table() { return kOptions; }

const Option* find_option(std::string_view name) {
  for (const Option& option : kOptions) {
    if (option.name == name || is_listed(option.aliases, name)) return &option;
  }
  return nullptr;
}

}  // namespace kiln
