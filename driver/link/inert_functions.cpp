#include "link/inert_functions.h"

#include <map>
#include <memory>

#include "link/instructions.h"
#include "link/signatures.h"
#include "link/wasm_sections.h"

namespace kiln {
namespace {

// Exception handling, calls other than direct ones, and changes to a global.
bool has_effect(uint8_t opcode) {
  return (opcode >= kTry && opcode <= kThrowRef) || (opcode > kCall && opcode <= kCatchAll) ||
         opcode == kTryTable || opcode == kGlobalSet;
}

class Analysis {
 public:
  explicit Analysis(const WasmModule& wasm) : file_(parse_module(wasm.bytes())) {}

  [[nodiscard]] const llvm::object::WasmObjectFile& file() const { return *file_; }

  bool is_inert(uint32_t function) {
    if (function < file_->getNumImportedFunctions()) return false;
    // It counts as not inert while it is being read, which settles recursion.
    const auto [entry, is_new] = known_.emplace(function, false);
    if (is_new)
      entry->second =
          has_inert_body(file_->functions()[function - file_->getNumImportedFunctions()]);
    return entry->second;
  }

 private:
  bool has_inert_body(const llvm::wasm::WasmFunction& function) {
    return llvm::all_of(instructions_of(function), [&](const Instruction& each) {
      return each.is_call() ? is_inert(each.operand()) : !has_effect(each.opcode());
    });
  }

  std::unique_ptr<llvm::object::WasmObjectFile> file_;
  std::map<uint32_t, bool> known_;
};

}  // namespace

std::set<std::string> find_inert_exports(const WasmModule& wasm,
                                         const std::set<std::string>& names) {
  std::set<std::string> inert;
  if (names.empty()) return inert;
  Analysis analysis(wasm);
  for (const llvm::wasm::WasmExport& entry : analysis.file().exports()) {
    if (entry.Kind == llvm::wasm::WASM_EXTERNAL_FUNCTION && names.contains(entry.Name.str()) &&
        analysis.is_inert(entry.Index)) {
      inert.insert(entry.Name.str());
    }
  }
  return inert;
}

llvm::APInt find_inert_pointers(const WasmModule& wasm) {
  Analysis analysis(wasm);
  const std::map<uint32_t, uint32_t> entries = table_entries(analysis.file());
  llvm::APInt bits(entries.empty() ? 1 : entries.rbegin()->first + 1, 0);
  for (const auto& [pointer, function] : entries)
    bits.setBitVal(pointer, analysis.is_inert(function));
  return bits;
}

}  // namespace kiln
