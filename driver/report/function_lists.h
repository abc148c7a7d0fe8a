// Follows functions through Binaryen, which drops, merges and reorders them.
#pragma once

#include <optional>

#include "support/files.h"
#include "support/text.h"

namespace kiln {

// Makes a wasm-opt command also list the functions of `module`, before and after its other passes.
Strings with_function_lists(Strings command, const Path& module);

struct FunctionOrigin {
  // Binaryen's own.
  std::string name;
  // The index that it had before, unless Binaryen made it from nothing.
  std::optional<size_t> index;
};

// By index; nothing if no such command has run.
std::optional<std::vector<FunctionOrigin>> read_function_lists(const Path& module);

}  // namespace kiln
