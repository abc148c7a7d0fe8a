// The values, for one link, of the constants in js-glue/constants.d.ts.
#pragma once

#include "glue/program.h"

namespace kiln {

// Each is "NAME=value".
Strings glue_constants(const Program& program, uint64_t stack_top);

}  // namespace kiln
