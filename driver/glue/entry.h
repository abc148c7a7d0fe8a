// Writes the module from which esbuild bundles the runtime: it imports what this program needs.
#pragma once

#include "glue/program.h"

namespace kiln {

struct Entry {
  std::string text;
  // The variables that it assigns, which the script around the bundle has to declare.
  Strings outer_variables;
};

Entry write_entry(const Program& program);

}  // namespace kiln
