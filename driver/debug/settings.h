// What the debugging flags mean for the rest of a build.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// For a compile as well as a link.
void resolve_debug_flags(Config& config, Errors& errors);

}  // namespace kiln
