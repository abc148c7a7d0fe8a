// What takes the glue's place in the link of a WASI module. docs/standalone.md describes the
// result.
#pragma once

#include "glue/glue.h"

namespace kiln {

// What the module is to export, and the imports that the user's own code declares.
JavaScript standalone_interface(const Config& config, const Strings& inputs);

// Checks a freshly linked module, and returns it without the exports that are only for the glue.
std::string trim_standalone(const Config& config, const WasmModule& wasm);

// Writes the final module, and the script that starts it if the output is one.
void write_standalone(const Config& config, const WasmModule& wasm, Outputs& outputs);

}  // namespace kiln
