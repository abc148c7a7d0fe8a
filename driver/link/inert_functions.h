// Finds the functions that JavaScript can call without a guard: those that, with all they call,
// never move the stack pointer, throw, recurse or leave the wasm. Reading the stack pointer before
// a call costs as much as such a call itself.
#pragma once

#include <set>
#include <string>

#include "link/wasm_module.h"
#include "llvm/ADT/APInt.h"

namespace kiln {

// The inert ones among `names`.
std::set<std::string> find_inert_exports(const WasmModule& wasm,
                                         const std::set<std::string>& names);

// A bit for each function pointer, set where that is inert.
llvm::APInt find_inert_pointers(const WasmModule& wasm);

}  // namespace kiln
