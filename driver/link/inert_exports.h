// Finds the exports that JavaScript can call without a guard.
#pragma once

#include <set>
#include <string>

#include "link/wasm_module.h"

namespace kiln {

// Those of `names` that, with all they call, never move the stack pointer, throw, recurse or leave
// the wasm. Reading the stack pointer before a call costs as much as such a call itself.
std::set<std::string> find_inert_exports(const WasmModule& wasm,
                                         const std::set<std::string>& names);

}  // namespace kiln
