// The numbers in a source map's "mappings".
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "llvm/ADT/StringRef.h"

namespace kiln {

// The column, source, line, column there, and name. A segment holds the changes in the first 1, 4
// or 5.
using MappingFields = std::array<int64_t, 5>;

void add_change(std::string& text, int64_t change);

// Applies the segment that `text` starts with, and removes it with its comma. Returns how many
// fields it has, or 0 if there is none or it is damaged.
size_t take_segment(llvm::StringRef& text, MappingFields& fields);

}  // namespace kiln
