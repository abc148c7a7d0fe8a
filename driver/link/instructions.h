// Splits a function's code into instructions.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "llvm/BinaryFormat/Wasm.h"

namespace kiln {

// The first bytes of those that the driver looks for.
enum Opcode : uint8_t {
  kTry = 0x06,
  kThrowRef = 0x0a,
  kCall = 0x10,
  kCallIndirect = 0x11,
  kReturnCall = 0x12,
  kReturnCallIndirect = 0x13,
  kCatchAll = 0x19,
  kTryTable = 0x1f,
  kGlobalSet = 0x24,
  kFirstMemoryAccess = 0x28,
};

struct Instruction {
  std::string_view bytes;

  [[nodiscard]] uint8_t opcode() const { return bytes.front(); }
  [[nodiscard]] bool is_call() const { return opcode() == kCall || opcode() == kReturnCall; }
  [[nodiscard]] bool is_indirect_call() const {
    return opcode() == kCallIndirect || opcode() == kReturnCallIndirect;
  }
  // The first one: of a call the function, and of an indirect call the type.
  [[nodiscard]] uint32_t operand() const;
};

std::vector<Instruction> instructions_of(const llvm::wasm::WasmFunction& function);

}  // namespace kiln
