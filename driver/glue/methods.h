// The runtime methods that go on `Module`.
#pragma once

#include "glue/user_code.h"
#include "options/config.h"

namespace kiln {

// Those that the user listed, and those that other flags imply.
std::set<std::string> exported_methods(const Config& config);

// Stops the build if one of them does not exist.
void check_methods(const Config& config, const UserCode& user);

}  // namespace kiln
