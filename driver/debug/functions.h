// A module's functions, and the symbol map that names them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace llvm::object {
class WasmObjectFile;
}

namespace kiln {

// Throughout this folder, addresses count from the start of the code section, as DWARF's do.
struct WasmFunction {
  // Both are 0 for an import.
  uint32_t start = 0;
  uint32_t end = 0;
  // Empty if the module does not say.
  std::string name;
};

// By index.
std::vector<WasmFunction> read_functions(const llvm::object::WasmObjectFile& file);

// Null if there is none.
const WasmFunction* function_at(std::span<const WasmFunction> functions, uint32_t address);

// A symbol as the source spells it.
std::string source_name(std::string_view symbol);

std::string write_symbol_map(std::span<const WasmFunction> functions);
// Returns false if the text is no symbol map for these functions.
bool apply_symbol_map(std::string_view text, std::span<WasmFunction> functions);

}  // namespace kiln
