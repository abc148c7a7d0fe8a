// Lets other settings ask for work from Binaryen.
#pragma once

#include "options/options.h"

namespace kiln {

// Has Binaryen run at every -O level, with these flags after its optimisations.
void add_binaryen_passes(Options& options, const Strings& flags, const std::string& origin);

}  // namespace kiln
