// Puts the .js output together.
#pragma once

#include "glue/program.h"

namespace kiln {

std::string make_script(const Program& program, uint64_t stack_top);

}  // namespace kiln
