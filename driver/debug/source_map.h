// Source maps for a module: one line of mappings, whose columns are offsets in the file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "debug/line_table.h"

namespace kiln {

// Holds until the next one.
struct Mapping {
  uint32_t start = 0;
  // Its line is 0 for code without a source.
  SourcePlace place;
  // Of the function that holds that place, which may have been inlined.
  std::optional<uint32_t> name;
};

struct SourceMap {
  Strings sources;
  // By source, or empty.
  std::vector<std::optional<std::string>> contents;
  Strings names;
  std::vector<Mapping> mappings;
};

SourceMap make_source_map(const LineTable& table, std::span<const WasmFunction> functions);

std::string encode_source_map(const SourceMap& map, uint32_t code_start);
// Without the contents. Gives nothing if the text is no source map.
std::optional<SourceMap> decode_source_map(std::string_view text, uint32_t code_start);

}  // namespace kiln
