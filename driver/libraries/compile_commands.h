// Lets clang-tidy and clangd read the system libraries as the driver compiles them.
#pragma once

#include <string>

namespace kiln {

// A compile_commands.json for every manifest's sources.
std::string library_compile_commands();

}  // namespace kiln
