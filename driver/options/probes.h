// Links that a build system makes to find something out, and then throws away.
#pragma once

#include "options/config.h"

namespace kiln {

Probe detect_probe(const Arguments& arguments);

// A probe gets the project's flags, but has to link, run and fail as a native program would.
void prepare_probe(Config& config);

}  // namespace kiln
