// What the debugging flags mean for the rest of a build.
#pragma once

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// For a compile as well as a link.
void resolve_debug_flags(Config& config, Errors& errors);
// For a link, once its output files are known.
void resolve_debug_settings(Config& config, Errors& errors);

// What LLD's output must hold, whether or not the final module does.
bool needs_dwarf(const Config& config);
bool needs_function_names(const Config& config);

// Whether the module carries the table by which its glue finds source lines.
bool has_trace_table(const Config& config);
// Whether a crash prints its stack, which takes names or lines to be of use.
bool prints_frames(const Config& config);

// Whether debug/checks.h changes LLD's module.
bool patches_code(const Config& config);

// The exports of libc/src/debugging that check a new stack pointer, in the order that they do.
Strings stack_setters(const Config& config);
// The one that SAFE_HEAP calls.
inline constexpr const char* kHeapLimit = "emscripten_get_sbrk_ptr";
// These ask for what the program needs of that library.
Strings debug_link_flags(const Config& config);

}  // namespace kiln
