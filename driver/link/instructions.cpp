#include "link/instructions.h"

#include <memory>

#include "link/wasm_sections.h"
#include "llvm-c/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "support/diagnostics.h"
#include "support/text.h"

namespace kiln {
namespace {

const llvm::Target& find_target(const llvm::Triple& triple) {
  LLVMInitializeWebAssemblyTargetInfo();
  LLVMInitializeWebAssemblyTargetMC();
  LLVMInitializeWebAssemblyDisassembler();
  std::string ignored;
  return *llvm::TargetRegistry::lookupTarget(triple, ignored);
}

class Decoder {
 public:
  // 0 for what is no instruction.
  [[nodiscard]] size_t size_of_first(llvm::ArrayRef<uint8_t> code) const {
    llvm::MCInst instruction;
    uint64_t size = 0;
    const auto status = disassembler_->getInstruction(instruction, size, code, 0, llvm::nulls());
    return status == llvm::MCDisassembler::Success ? size : 0;
  }

 private:
  llvm::Triple triple_{"wasm32"};
  const llvm::Target& target_ = find_target(triple_);
  llvm::MCTargetOptions options_;
  std::unique_ptr<llvm::MCRegisterInfo> registers_{target_.createMCRegInfo(triple_)};
  std::unique_ptr<llvm::MCAsmInfo> syntax_{target_.createMCAsmInfo(*registers_, triple_, options_)};
  std::unique_ptr<llvm::MCSubtargetInfo> features_{target_.createMCSubtargetInfo(triple_, "", "")};
  llvm::MCContext context_{triple_, syntax_.get(), registers_.get(), features_.get()};
  std::unique_ptr<llvm::MCDisassembler> disassembler_{
      target_.createMCDisassembler(*features_, context_)};
};

}  // namespace

uint32_t Instruction::operand() const {
  std::string_view operands = bytes.substr(1);
  return take_number(operands);
}

std::vector<Instruction> instructions_of(const llvm::wasm::WasmFunction& function) {
  static const Decoder decoder;
  std::vector<Instruction> instructions;
  for (llvm::ArrayRef<uint8_t> code = function.Body; !code.empty();) {
    const size_t size = decoder.size_of_first(code);
    if (size == 0) fail({format("cannot read function {} of the linked module", function.Index)});
    instructions.push_back({llvm::toStringRef(code.take_front(size))});
    code = code.drop_front(size);
  }
  return instructions;
}

}  // namespace kiln
