// Resolves the memory and stack settings into one layout.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

MemoryPlan plan_memory(const Options& options, Errors& errors);

}  // namespace kiln
