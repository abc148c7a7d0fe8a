// Puts LLD's messages in the user's terms.
#pragma once

#include <cstdint>
#include <optional>

#include "link/inputs.h"
#include "support/process.h"

namespace kiln {

// How much memory LLD said that the program needs, if that is why it failed.
std::optional<uint64_t> memory_needed(const TaskResult& result);

// Prints the warnings and errors, and stops the build if the link failed.
void report_link_result(const Config& config, const LinkInputs& inputs, const Strings& command,
                        const TaskResult& result);

}  // namespace kiln
