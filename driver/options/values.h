// Turns the text of an option's value into checked items.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "options/table.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace kiln {

// Takes `a,b`, `[a, b]`, quoted items and one item per line. Nothing if a quote or bracket is open.
std::optional<Strings> parse_list(std::string_view text);

// The items of a value as Options holds them. A wrong one goes to `errors` and yields nothing.
std::optional<Strings> parse_value(const Option& option, std::string_view text,
                                   const std::string& origin, Errors& errors);

// The items of the table's default.
Strings default_value(const Option& option);

}  // namespace kiln
