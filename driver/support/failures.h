// The outermost frame of each program.
#pragma once

#include <functional>

namespace kiln {

// Gives the command's exit status, also where it unwinds.
int run_reporting_failures(const std::function<int()>& command);

}  // namespace kiln
