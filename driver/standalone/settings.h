// Decides whether a link makes a WASI module, and checks the other flags against that.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// Needs the output files to be resolved.
void resolve_standalone_settings(Config& config, Errors& errors);

}  // namespace kiln
