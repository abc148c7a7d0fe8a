// Readies a module for wasm2js, whose conversions between floats and integers are not wasm's.
#pragma once

#include <string>

#include "link/wasm_module.h"
#include "support/text.h"

namespace kiln {

// The functions of libc/src/fallback, which the link has to export.
Strings conversion_exports();

// The module with a call of one of them in place of each such conversion, and without their
// exports. It claims every access to be aligned, since memory_accesses.h makes alignment no matter.
std::string with_exact_code(const WasmModule& wasm);

}  // namespace kiln
