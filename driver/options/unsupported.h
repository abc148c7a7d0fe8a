// The parts of Emscripten that Kiln lacks, and each way that a project asks for one.
// docs/limits.md lists them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "options/arguments.h"
#include "support/diagnostics.h"

namespace kiln {

enum class Request { Argument, Header, Symbol };

// Nothing if `name` belongs to none of them. `asker` is what to blame, if that is not `name`.
std::optional<Diagnostic> explain_unsupported(Request kind, std::string_view name,
                                              const std::string& asker = {});

// Stops the build if a flag, setting, port or input asks for one. Libraries are left to the link,
// as the user may have built one.
void refuse_unsupported(const Arguments& arguments);

}  // namespace kiln
