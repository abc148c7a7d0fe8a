// Writes the module from which esbuild bundles the runtime: it imports what this program needs.
#pragma once

#include "glue/program.h"

namespace kiln {

// The variable that gets the function which starts the program.
inline constexpr const char* kStartFunction = "kilnStart";

struct Entry {
  std::string text;
  // Whether it leaves the start to a call of kStartFunction.
  bool defers_start = false;
  // The variables that it assigns, which the script around the bundle has to declare.
  Strings outer_variables;
};

Entry write_entry(const Program& program);

}  // namespace kiln
