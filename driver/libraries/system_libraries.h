// The libraries that Kiln links by itself.
#pragma once

#include "libraries/manifest.h"
#include "options/config.h"
#include "support/text.h"

namespace kiln {

// Brings the default and small variants of every library, and their index, in the sysroot up to
// date.
void install_default_libraries();

Variant wanted_variant(const Config& config);

// Puts it in the cache, unless it came with Kiln.
void build_system_library(const std::string& name, const Variant& wanted);

// The archives for a link, building any variant that is not in the cache yet.
Strings select_system_libraries(const Config& config);

}  // namespace kiln
