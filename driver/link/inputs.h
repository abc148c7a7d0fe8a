// Turns the command line's libraries and linker flags into what LLD takes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/compile.h"
#include "options/config.h"

namespace kiln {

struct LinkInputs {
  // Only objects (which include archives) and linker flags, in their order.
  std::vector<Input> items;
  // What to call temporary files in messages.
  std::map<std::string, std::string> display_names;

  [[nodiscard]] Strings files() const;
  [[nodiscard]] std::string display_name(const std::string& file) const;
  // `text` with each temporary file's name replaced.
  [[nodiscard]] std::string for_display(std::string text) const;
};

// Finds each -l library, and drops the flags that only mean something for native executables.
LinkInputs resolve_link_inputs(const Config& config, const CompiledInputs& compiled);

}  // namespace kiln
