// CMake learns sizes and byte order from `INFO:name[value]` strings in a probe's executable.
#pragma once

#include <string>

#include "link/wasm_module.h"

namespace kiln {

// The module's strings of that form, as comments for the script, which is the file that CMake
// reads.
std::string cmake_probe_facts(const WasmModule& wasm);

}  // namespace kiln
