#include "report/script_map.h"

#include "debug/mapping_segments.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "support/expected.h"

namespace kiln {
namespace {

// A column counts UTF-16 units. Taken for bytes, it still lands on the right line.
class Lines {
 public:
  explicit Lines(llvm::StringRef text) : size_(text.size()) {
    for (const llvm::StringRef line : llvm::split(text, '\n')) {
      starts_.push_back(line.data() - text.data());
    }
  }

  [[nodiscard]] size_t offset_of(size_t line, size_t column) const {
    return line < starts_.size() ? std::min(starts_[line] + column, size_) : size_;
  }

 private:
  size_t size_;
  std::vector<size_t> starts_;
};

}  // namespace

ScriptMap read_script_map(const MappedScript& script) {
  const llvm::json::Value json =
      value_or_fail(llvm::json::parse(script.map), "cannot read esbuild's source map");
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper members(json, root);
  Strings paths;
  Strings texts;
  std::string mappings;
  members.map("sources", paths);
  members.map("sourcesContent", texts);
  members.map("mappings", mappings);

  ScriptMap map;
  std::vector<Lines> source_lines;
  for (const auto& [path, text] : llvm::zip(paths, texts)) {
    map.sources.push_back({path, text});
    source_lines.emplace_back(text);
  }
  const Lines lines(script.text);
  MappingFields fields{};
  size_t line = 0;
  for (llvm::StringRef rest : llvm::split(mappings, ';')) {
    fields[0] = 0;
    while (take_segment(rest, fields) > 0) {
      const auto [column, source, source_line, source_column, name] = fields;
      map.tokens.push_back({lines.offset_of(line, column), static_cast<size_t>(source),
                            source_lines.at(source).offset_of(source_line, source_column)});
    }
    ++line;
  }
  return map;
}

}  // namespace kiln
