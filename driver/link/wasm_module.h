// A linked module, and what the rest of the build needs to know of it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

struct WasmImport {
  std::string module;
  std::string name;
};

struct WasmExport {
  enum class Kind { Function, Table, Memory, Global, Tag };
  std::string name;
  Kind kind;
  // For a function.
  size_t parameter_count = 0;
  bool returns_value = false;
  bool is_empty = false;
  // As link/signatures.h spells it.
  std::string signature;
};

// A run of bytes that memory starts with.
struct WasmData {
  uint32_t address = 0;
  // In the module's bytes.
  size_t offset = 0;
  size_t size = 0;
};

// New names for imports and exports, by their old ones.
using Renames = std::map<std::string, std::string>;

class WasmModule {
 public:
  explicit WasmModule(std::string bytes);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] const std::vector<WasmImport>& imports() const { return imports_; }
  [[nodiscard]] const std::vector<WasmExport>& exports() const { return exports_; }
  [[nodiscard]] std::vector<WasmData> data() const;
  // Null if there is none of that name.
  [[nodiscard]] const WasmExport* find_export(std::string_view name) const;
  // By LLVM's name for it, such as "simd128". Only known until Binaryen has run.
  [[nodiscard]] bool uses_feature(const std::string& name) const {
    return features_.contains(name);
  }

  // The module's bytes with every other export removed.
  [[nodiscard]] std::string with_only_exports(const std::set<std::string>& names) const;
  [[nodiscard]] std::string with_renames(const Renames& renames) const;

 private:
  std::string bytes_;
  std::vector<WasmImport> imports_;
  std::vector<WasmExport> exports_;
  std::set<std::string> features_;
};

}  // namespace kiln
