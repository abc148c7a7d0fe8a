// The libraries that Kiln links by itself.
#pragma once

#include "options/config.h"
#include "support/text.h"

namespace kiln {

// Brings the default and small variants of every library, and their index, in the sysroot up to
// date.
void install_default_libraries();

// The archives for a link, building any variant that is not in the cache yet.
Strings select_system_libraries(const Config& config);

}  // namespace kiln
