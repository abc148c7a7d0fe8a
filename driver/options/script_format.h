// MODULARIZE, EXPORT_ES6 and EXPORT_NAME.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// Call it once the output files are known.
ScriptFormat resolve_script_format(const Config& config, Errors& errors);

}  // namespace kiln
