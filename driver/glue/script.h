// Puts the .js output together.
#pragma once

#include "glue/program.h"

namespace kiln {

struct Script {
  std::string text;
  // The module that goes with it, whose names may have been shortened.
  std::string wasm;
};

Script make_script(const Program& program, uint64_t stack_top);

}  // namespace kiln
