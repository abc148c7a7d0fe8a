#include "debug/functions.h"

#include <algorithm>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/Wasm.h"

namespace kiln {

std::vector<WasmFunction> read_functions(const llvm::object::WasmObjectFile& file) {
  std::vector<WasmFunction> functions(file.getNumImportedFunctions());
  for (const llvm::wasm::WasmFunction& function : file.functions()) {
    functions.push_back({function.CodeSectionOffset, function.CodeSectionOffset + function.Size,
                         source_name(function.SymbolName)});
  }
  for (const llvm::wasm::WasmDebugName& entry : file.debugNames()) {
    if (entry.Type == llvm::wasm::NameType::FUNCTION) {
      functions.at(entry.Index).name = source_name(entry.Name);
    }
  }
  return functions;
}

const WasmFunction* function_at(std::span<const WasmFunction> functions, uint32_t address) {
  const auto found = std::ranges::upper_bound(functions, address, {}, &WasmFunction::end);
  return found != functions.end() && found->start <= address ? &*found : nullptr;
}

std::string source_name(std::string_view symbol) {
  if (symbol == "__original_main" || symbol == "__main_argc_argv") return "main";
  return llvm::demangle(symbol);
}

std::string write_symbol_map(std::span<const WasmFunction> functions) {
  std::string text;
  for (const auto& [index, function] : llvm::enumerate(functions)) {
    text += std::to_string(index) + ":" + function.name + "\n";
  }
  return text;
}

bool apply_symbol_map(std::string_view text, std::span<WasmFunction> functions) {
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.trim().empty()) continue;
    const auto [number, name] = line.trim().split(':');
    size_t index = 0;
    if (number.getAsInteger(10, index) || index >= functions.size()) return false;
    functions[index].name = name;
  }
  return true;
}

}  // namespace kiln
