// The checked values of the table's flags and settings, and where each came from.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "options/table.h"
#include "support/text.h"

namespace kiln {

struct OptionValue {
  // Booleans, integers and sizes are held as one decimal number.
  Strings items;
  // As the user wrote it, with the response file or variable that it stood in.
  std::string origin;
};

// Names are the table's own, such as "STACK_SIZE" or "--shell-file". What was not given has the
// table's default.
class Options {
 public:
  void set(const Option& option, OptionValue value);
  // Sets what the user left unset; `origin` says what implies it.
  void imply(std::string_view name, const std::string& value, std::string origin);
  void reset(std::string_view name);

  [[nodiscard]] bool is_set(std::string_view name) const;
  [[nodiscard]] bool enabled(std::string_view name) const { return number(name) != 0; }
  [[nodiscard]] int64_t number(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] Strings list(std::string_view name) const;
  [[nodiscard]] std::string origin(std::string_view name) const;

  [[nodiscard]] const std::map<const Option*, OptionValue>& given() const { return values_; }

 private:
  std::map<const Option*, OptionValue> values_;
};

}  // namespace kiln
