// --emit-tsd: TypeScript's view of the module.
#pragma once

#include "glue/program.h"

namespace kiln {

// Beside the script, unless the name is absolute. Empty without --emit-tsd.
Path declaration_file(const Config& config);

void write_declaration_file(const Program& program, Outputs& outputs);

}  // namespace kiln
