// The optimise step.
#pragma once

#include "link/wasm_module.h"
#include "options/config.h"

namespace kiln {

// Rewrites `file` in place.
Strings binaryen_command(const Config& config, const Path& file, size_t module_size,
                         const Strings& first_passes = {});

// The build that runs in Node copies DWARF unchanged, however the code moves.
bool binaryen_rewrites_dwarf();

WasmModule run_binaryen(const Config& config, const std::string& bytes, const Path& file,
                        const Strings& first_passes = {}, const Strings& more_flags = {});

}  // namespace kiln
