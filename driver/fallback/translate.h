// Makes JavaScript of a final module.
#pragma once

#include <string>

#include "link/wasm_module.h"
#include "options/config.h"

namespace kiln {

// Whether an import or an export has a 64-bit integer, which the glue then has to split or join.
bool passes_wide_integers(const WasmModule& wasm);

// An expression for the `Code` of js-glue/fallback/instance.js.
std::string translate_to_javascript(const Config& config, const WasmModule& wasm);

// The text of a file that hands that over, as a script or as a module.
std::string fallback_script(const Config& config, const std::string& code);

}  // namespace kiln
