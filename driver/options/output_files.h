// Decides which files a link writes, from the name after -o.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// Also settles config.relocatable and config.shared, which the suffix can imply or overrule.
void resolve_output_files(Config& config, Errors& errors);

}  // namespace kiln
