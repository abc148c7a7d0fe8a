// On which thread each of the glue's imports runs.
#pragma once

#include <string>

#include "glue/symbols.h"

namespace kiln {

// The function of js-glue/threads/forward.js that has to wrap an import; empty if any thread may
// call it directly.
std::string forwarder_of(const GlueSymbol& symbol);

}  // namespace kiln
