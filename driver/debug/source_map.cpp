#include "debug/source_map.h"

#include "debug/mapping_segments.h"
#include "llvm/Support/JSON.h"

namespace kiln {
namespace {

std::string encode_mappings(const std::vector<Mapping>& mappings, uint32_t code_start) {
  std::string text;
  MappingFields last{};
  for (const auto& [start, place, name] : mappings) {
    const MappingFields fields{code_start + start, place.file, int64_t{place.line} - 1,
                               std::max(place.column, 1U) - 1, name.value_or(0)};
    if (!text.empty()) text += ',';
    for (size_t index = 0; index < (place.line == 0 ? 1 : name ? 5 : 4); ++index) {
      add_change(text, fields[index] - std::exchange(last[index], fields[index]));
    }
  }
  return text;
}

bool decode_mappings(llvm::StringRef text, uint32_t code_start, SourceMap& map) {
  MappingFields fields{};
  while (!text.empty()) {
    const size_t count = take_segment(text, fields);
    if (count == 0) return false;
    const auto field = [&](size_t index) { return static_cast<uint32_t>(fields[index]); };
    Mapping mapping{.start = field(0) - code_start};
    if (count >= 4) mapping.place = {field(1), field(2) + 1, field(3) + 1};
    if (count == 5) mapping.name = field(4);
    if (count >= 4 && field(1) >= map.sources.size()) return false;
    if (count == 5 && field(4) >= map.names.size()) return false;
    map.mappings.push_back(mapping);
  }
  return true;
}

llvm::json::Value json_text(const std::string& text) {
  return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
}

void add_mappings(const LineTable& table, const WasmFunction& function, StringPool& names,
                  SourceMap& map) {
  std::span<const InlinedCall> later = table.calls_of(function);
  std::vector<const InlinedCall*> entered;
  const size_t first = map.mappings.size();
  for (const LineRow& row : table.rows_of(function)) {
    // A debugger would step out of the source at code that belongs to no line.
    if (row.place.line == 0) continue;
    for (; !later.empty() && later.front().start <= row.start; later = later.subspan(1)) {
      entered.push_back(&later.front());
    }
    while (!entered.empty() && entered.back()->end <= row.start) entered.pop_back();
    const std::string& name =
        entered.empty() ? function.name : table.names.strings()[entered.back()->name];
    if (map.mappings.size() > first && map.mappings.back().start == row.start) {
      map.mappings.pop_back();
    }
    if (map.mappings.size() > first && map.mappings.back().place == row.place) continue;
    map.mappings.push_back({row.start, row.place, names.add(name)});
  }
  if (map.mappings.size() > first) map.mappings.push_back({function.end});
}

}  // namespace

SourceMap make_source_map(const LineTable& table, std::span<const WasmFunction> functions) {
  SourceMap map{.sources = table.files.strings()};
  StringPool names;
  for (const WasmFunction& function : functions) add_mappings(table, function, names, map);
  map.names = names.strings();
  return map;
}

std::string encode_source_map(const SourceMap& map, uint32_t code_start) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream);
  const auto add_list = [&](const char* key, const Strings& list) {
    json.attributeArray(key, [&] {
      for (const std::string& item : list) json.value(json_text(item));
    });
  };
  json.object([&] {
    json.attribute("version", 3);
    add_list("sources", map.sources);
    if (!map.contents.empty()) {
      json.attributeArray("sourcesContent", [&] {
        for (const auto& source : map.contents) json.value(source ? json_text(*source) : nullptr);
      });
    }
    add_list("names", map.names);
    json.attribute("mappings", encode_mappings(map.mappings, code_start));
  });
  return text;
}

std::optional<SourceMap> decode_source_map(std::string_view text, uint32_t code_start) {
  const std::optional<llvm::json::Value> json = llvm::expectedToOptional(llvm::json::parse(text));
  if (!json) return std::nullopt;
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper fields(*json, root);
  SourceMap map;
  std::string mappings;
  if (!fields || !fields.map("sources", map.sources) || !fields.mapOptional("names", map.names) ||
      !fields.map("mappings", mappings) || !decode_mappings(mappings, code_start, map)) {
    return std::nullopt;
  }
  return map;
}

}  // namespace kiln
