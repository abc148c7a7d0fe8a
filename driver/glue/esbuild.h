// Runs esbuild, which shakes, bundles and minifies the glue.
#pragma once

#include <string>
#include <string_view>

#include "options/config.h"

namespace kiln {

// Whether the glue is made as small as it can be, rather than left readable.
bool minifies_glue(const Config& config);

// Bundles `entry` and what it imports into plain statements. Each constant is "NAME=value".
std::string bundle(const Config& config, std::string_view entry, const Strings& constants);

}  // namespace kiln
