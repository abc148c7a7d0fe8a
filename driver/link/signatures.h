// The types of a module's functions, as the glue spells them: a letter for the result and then one
// for each parameter, out of v (none), i (i32), j (i64), f, d, e (externref) and x (any other).
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "llvm/Object/Wasm.h"
#include "support/text.h"

namespace kiln {

std::string spell_signature(const llvm::wasm::WasmSignature& type);

// By function index, which counts the imports first.
Strings function_signatures(const llvm::object::WasmObjectFile& file);

// The index of the function behind each function pointer.
std::map<uint32_t, uint32_t> table_entries(const llvm::object::WasmObjectFile& file);

// Those of the functions that JavaScript can meet.
struct Signatures {
  std::map<std::string, std::string> imports;
  std::map<std::string, std::string> exports;
  std::map<std::string, std::vector<uint32_t>> pointers_by_signature;
};

using FunctionFilter = llvm::function_ref<bool(uint32_t index, const std::string& signature)>;

Signatures find_signatures(const llvm::object::WasmObjectFile& file, FunctionFilter is_wanted);

}  // namespace kiln
