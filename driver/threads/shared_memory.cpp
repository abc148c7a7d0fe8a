#include "threads/shared_memory.h"

#include "link/wasm_module.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/Wasm.h"
#include "llvm/Support/LEB128.h"
#include "support/expected.h"

namespace kiln {
namespace {

constexpr char kConstant = 0x41;
constexpr uint8_t kContinues = 0x80;

// `i32.const 0`, `i32.const SIZE` and `memory.init INDEX`, which LLD writes after the address.
std::string copying_code(uint32_t index, size_t size) {
  std::string code{kConstant, 0, kConstant};
  llvm::raw_string_ostream stream(code);
  llvm::encodeSLEB128(static_cast<int64_t>(size), stream);
  stream << "\xfc\x08";
  llvm::encodeULEB128(index, stream);
  stream << '\0';
  return code;
}

const llvm::wasm::WasmFunction* start_function(const llvm::object::WasmObjectFile& file) {
  const size_t index = file.startFunction() - file.getNumImportedFunctions();
  return index < file.functions().size() ? &file.functions()[index] : nullptr;
}

}  // namespace

uint32_t passive_segment_address(const llvm::object::WasmObjectFile& file, uint32_t index) {
  const llvm::wasm::WasmFunction* start = start_function(file);
  if (start == nullptr) return 0;
  const llvm::ArrayRef<uint8_t> code = start->Body;
  const size_t size = file.dataSegments()[index].Data.Content.size();
  const size_t end = llvm::toStringRef(code).find(copying_code(index, size));
  if (end == llvm::StringRef::npos) return 0;
  size_t number = end - 1;
  while ((code[number - 1] & kContinues) != 0) --number;
  return code[number - 1] == kConstant ? llvm::decodeSLEB128(&code[number]) : 0;
}

MemoryLimits imported_memory(const WasmModule& wasm) {
  const auto file =
      value_or_fail(llvm::object::ObjectFile::createWasmObjectFile({wasm.bytes(), "module"}),
                    "cannot read the linked module");
  for (const llvm::wasm::WasmImport& import : file->imports()) {
    if (import.Kind == llvm::wasm::WASM_EXTERNAL_MEMORY) {
      return {import.Memory.Minimum, import.Memory.Maximum};
    }
  }
  return {};
}

}  // namespace kiln
