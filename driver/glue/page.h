// Makes an .html output: Kiln's own page, or the user's --shell-file.
#pragma once

#include "glue/program.h"

namespace kiln {

// Writes the page, and the sidecar script through which it works from file://.
void write_page(const Program& program, const std::string& script, Outputs& outputs);

}  // namespace kiln
