// The optimise step.
#pragma once

#include "link/wasm_module.h"
#include "options/config.h"

namespace kiln {

// Has Binaryen run at every -O level, with these flags after its optimisations.
void add_binaryen_passes(Options& options, const Strings& flags, const std::string& origin);

// Rewrites `file` in place.
Strings binaryen_command(const Config& config, const Path& file, size_t module_size,
                         const Strings& first_passes = {});

WasmModule run_binaryen(const Config& config, const std::string& bytes, const Path& file,
                        const Strings& first_passes = {}, const Strings& more_flags = {});

}  // namespace kiln
