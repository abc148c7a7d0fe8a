#include "options/options.h"

#include <stdexcept>
#include <utility>

#include "options/values.h"

namespace kiln {
namespace {

const Option& row(std::string_view name) {
  const Option* option = find_option(name);
  if (option == nullptr) throw std::logic_error(format("{} is not in the option table", name));
  return *option;
}

}  // namespace

void Options::set(const Option& option, OptionValue value) {
  OptionValue& held = values_[&option];
  if (option.type != ValueType::Repeated) held.items.clear();
  append(held.items, value.items);
  held.origin = std::move(value.origin);
}

void Options::imply(std::string_view name, const std::string& value, std::string origin) {
  if (!is_set(name)) set(row(name), {{value}, std::move(origin)});
}

void Options::reset(std::string_view name) { values_.erase(&row(name)); }

bool Options::is_set(std::string_view name) const { return values_.contains(&row(name)); }

int64_t Options::number(std::string_view name) const {
  const std::string digits = text(name);
  return digits.empty() ? 0 : std::stoll(digits);
}

std::string Options::text(std::string_view name) const {
  const Strings items = list(name);
  return items.empty() ? "" : items.back();
}

Strings Options::list(std::string_view name) const {
  const Option& option = row(name);
  const auto found = values_.find(&option);
  return found == values_.end() ? default_value(option) : found->second.items;
}

std::string Options::origin(std::string_view name) const {
  const auto found = values_.find(&row(name));
  return found == values_.end() ? format("the default {}", name) : found->second.origin;
}

}  // namespace kiln
