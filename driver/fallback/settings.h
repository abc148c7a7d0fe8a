// -sWASM=0 and 2, and their old spellings.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

bool has_fallback(const Config& config);
bool has_wasm(const Config& config);

// The file that holds the fallback; empty if there is none, or if the script does.
Path fallback_file(const Config& config);

// Turns BINARYEN_METHOD into WASM, on compile lines too.
void resolve_binaryen_method(Options& options);

void resolve_fallback_settings(Config& config, Errors& errors);

}  // namespace kiln
