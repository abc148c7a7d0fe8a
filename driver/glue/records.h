// The strings in which emscripten/em_macros.h carries JavaScript from a compile to the link.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln {

struct InlineRecord {
  // "function", "snippet" or "dependencies".
  std::string kind;
  std::string text;
  // Where it lies in the bytes that were searched.
  size_t offset = 0;
  size_t size = 0;
};

std::vector<InlineRecord> find_records(std::string_view bytes);

// Those of an object file, which may be bitcode.
std::vector<InlineRecord> find_records_in_object(std::string_view bytes);

}  // namespace kiln
