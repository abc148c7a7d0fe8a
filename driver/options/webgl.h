// Reconciles the settings that choose WebGL's version.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

void resolve_webgl_settings(Options& options, Errors& errors);

}  // namespace kiln
