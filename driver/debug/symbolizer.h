// Finds the source of an address in a finished module, from whatever its build left.
#pragma once

#include <memory>
#include <optional>

#include "debug/source_map.h"
#include "support/files.h"

namespace kiln {

struct SourceFrame {
  // Each is empty or 0 if unknown.
  std::string function;
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
};

class Symbolizer {
 public:
  // `source` is dwarf, sourcemap, names, symtab or symbolmap, and `file` is where that is. Either
  // may be empty, for the best that the module names or has beside it.
  Symbolizer(const Path& module, std::string source, const Path& file);
  ~Symbolizer();

  [[nodiscard]] uint32_t code_start() const;
  [[nodiscard]] const std::vector<WasmFunction>& functions() const { return functions_; }
  // What it reads, such as "DWARF in a.wasm".
  [[nodiscard]] const Strings& origins() const { return origins_; }

  // The innermost first, where calls were inlined. Never empty.
  std::vector<SourceFrame> frames_at(uint32_t address);

 private:
  struct Module;

  [[nodiscard]] Path beside(std::string_view section, const char* ending) const;
  void load_dwarf(const Path& file);
  void load_source_map(const Path& file);
  void load_symbol_map(const Path& file);
  void load_names();

  Path path_;
  std::unique_ptr<Module> module_;
  std::unique_ptr<Module> separate_;
  std::unique_ptr<llvm::DWARFContext> dwarf_;
  std::optional<SourceMap> source_map_;
  std::vector<WasmFunction> functions_;
  Strings origins_;
};

}  // namespace kiln
