// Changes the code of LLD's module without moving any of it, so that its DWARF stays true. LLD pads
// each index to five bytes, which leaves room to put a call in an instruction's place.
#pragma once

#include <optional>
#include <string>

#include "link/instructions.h"
#include "link/wasm_sections.h"

namespace kiln {

// The object to link before all others if functions are to be added. Their count comes before the
// code and may grow by a byte, which this object's function then gives up.
std::string slack_object();

class Patcher {
 public:
  explicit Patcher(const std::string& bytes);

  [[nodiscard]] const llvm::object::WasmObjectFile& file() const { return *file_; }
  [[nodiscard]] std::optional<uint32_t> exported_function(std::string_view name) const;

  // Gets a function's index and one of its instructions, and may give the function to call instead.
  using Replacer = llvm::function_ref<std::optional<uint32_t>(uint32_t, const Instruction&)>;
  void replace_with_calls(Replacer replace);

  // The types have a byte for each value, and `body` starts with its locals. Returns the index.
  uint32_t add_function(std::string_view name, std::string_view parameters,
                        std::string_view results, std::string_view body);

  [[nodiscard]] std::string result() const;

 private:
  [[nodiscard]] std::string with_added_code(std::string_view section) const;
  [[nodiscard]] std::string with_added_names(std::string_view contents) const;

  std::unique_ptr<llvm::object::WasmObjectFile> file_;
  std::string patched_;
  // What each section gains.
  uint32_t added_ = 0;
  std::string types_;
  std::string declarations_;
  std::string code_;
  std::string names_;
};

}  // namespace kiln
