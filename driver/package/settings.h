// Reconciles the settings that say where a program's files come from.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// Call it once the output files are known; it adds the .data file to them.
void resolve_file_settings(Config& config, Errors& errors);

// The runtime methods that flags such as -lidbfs.js ask for.
Strings implied_file_methods(const Options& options);

}  // namespace kiln
