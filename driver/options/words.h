// The words of a command line, with response files and EMCC_CFLAGS expanded.
#pragma once

#include <string>
#include <vector>

#include "support/text.h"

namespace kiln {

struct Word {
  std::string text;
  // The response file or variable that it stood in; empty for the command line itself.
  std::string source;
};

std::vector<Word> expand_words(const Strings& command_line);

}  // namespace kiln
