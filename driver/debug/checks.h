// What -sSTACK_OVERFLOW_CHECK, -sEMULATE_FUNCTION_POINTER_CASTS and -sSAFE_HEAP do to a module.
#pragma once

#include "link/wasm_module.h"
#include "options/config.h"

namespace kiln {

// For LLD's own output.
std::string patch_module(const Config& config, const std::string& bytes);

// Gives the handlers that Binaryen imports for SAFE_HEAP the glue's names for them.
WasmModule connect_heap_checks(const Config& config, WasmModule wasm);

}  // namespace kiln
