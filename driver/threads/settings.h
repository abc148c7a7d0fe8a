// What -pthread means for the flags of Clang, LLD and Binaryen.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

bool uses_threads(const Config& config);
// Binaryen adds the checks where it optimises anyway, and debug/checks.h elsewhere.
bool checks_thread_stacks(const Config& config);

// For every source that is part of a program with threads, the libraries' too.
Strings thread_compile_flags();

Strings thread_link_flags(const Config& config);

// The stack that a thread gets unless its attributes ask for another.
uint64_t thread_stack_size(const Config& config);

void resolve_thread_settings(Config& config, Errors& errors);

}  // namespace kiln
