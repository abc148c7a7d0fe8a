// Preprocesses the standard headers to learn what a module of them has to hold.
#pragma once

#include <string>

#include "support/text.h"

namespace kiln {

struct Survey {
  // A serialized HeaderIndex.
  std::string index;
  // For the root folder. Each header with an include guard is a submodule that exports whatever it
  // includes, so that an #include makes visible just what the text would.
  std::string module_map;
};

// `step` compiles a file that includes them all.
Survey survey_headers(const Strings& step);

}  // namespace kiln
