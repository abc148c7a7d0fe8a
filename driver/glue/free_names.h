// Finds which variables users' JavaScript expects the glue to declare.
#pragma once

#include "glue/user_code.h"

namespace kiln {

// Adds to the `names` of every fragment. A syntax error stops the build.
void find_free_names(const Config& config, UserCode& user);

}  // namespace kiln
