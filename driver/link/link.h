// The whole of a command line that links.
#pragma once

#include "options/config.h"

namespace kiln {

void link(const Config& config);

}  // namespace kiln
