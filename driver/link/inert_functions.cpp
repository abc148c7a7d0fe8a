#include "link/inert_functions.h"

#include <map>
#include <memory>

#include "llvm-c/Disassembler.h"
#include "llvm-c/Target.h"
#include "llvm/Object/Wasm.h"
#include "llvm/Support/LEB128.h"
#include "support/expected.h"

namespace kiln {
namespace {

enum Opcode : uint8_t {
  kTry = 0x06,
  kThrowRef = 0x0a,
  kCall = 0x10,
  kReturnCall = 0x12,
  kTryTable = 0x1f,
  kGlobalSet = 0x24,
};

// Exception handling, calls other than direct ones, and changes to a global.
bool has_effect(uint8_t opcode) {
  return (opcode >= kTry && opcode <= kThrowRef) || (opcode > kCall && opcode <= 0x19) ||
         opcode == kTryTable || opcode == kGlobalSet;
}

class Analysis {
 public:
  explicit Analysis(const WasmModule& wasm)
      : file_(
            value_or_fail(llvm::object::ObjectFile::createWasmObjectFile({wasm.bytes(), "module"}),
                          "cannot read the linked module")) {
    LLVMInitializeWebAssemblyTargetInfo();
    LLVMInitializeWebAssemblyTargetMC();
    LLVMInitializeWebAssemblyDisassembler();
    decoder_.reset(LLVMCreateDisasm("wasm32", nullptr, 0, nullptr, nullptr));
  }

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
    for (llvm::ArrayRef<uint8_t> code = function.Body; !code.empty();) {
      const uint8_t opcode = code.front();
      const bool is_call = opcode == kCall || opcode == kReturnCall;
      if (is_call ? !is_inert(llvm::decodeULEB128(code.data() + 1)) : has_effect(opcode))
        return false;
      // Only the length is of use.
      char text[1];
      const size_t size = LLVMDisasmInstruction(decoder_.get(), const_cast<uint8_t*>(code.data()),
                                                code.size(), 0, text, sizeof text);
      if (size == 0) return false;
      code = code.drop_front(size);
    }
    return true;
  }

  std::unique_ptr<llvm::object::WasmObjectFile> file_;
  std::unique_ptr<void, void (*)(void*)> decoder_{nullptr, LLVMDisasmDispose};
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
  llvm::APInt bits(1, 0);
  Analysis analysis(wasm);
  for (const llvm::wasm::WasmElemSegment& segment : analysis.file().elements()) {
    const llvm::wasm::WasmInitExpr& offset = segment.Offset;
    if (offset.Extended || offset.Inst.Opcode != llvm::wasm::WASM_OPCODE_I32_CONST) continue;
    const size_t start = offset.Inst.Value.Int32;
    bits = bits.zext(std::max<size_t>(bits.getBitWidth(), start + segment.Functions.size()));
    for (const auto& [index, function] : llvm::enumerate(segment.Functions)) {
      bits.setBitVal(start + index, analysis.is_inert(function));
    }
  }
  return bits;
}

}  // namespace kiln
