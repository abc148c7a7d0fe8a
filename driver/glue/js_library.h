// --js-library. Such a file is a program, so this is the one part of a link that runs Node.
#pragma once

#include "glue/user_code.h"

namespace kiln {

void gather_libraries(const Config& config, UserCode& user);

}  // namespace kiln
