// Binaryen's transform, by which a function can save its locals, return, and later go on.
#pragma once

#include "glue/program.h"
#include "support/files.h"

namespace kiln {

// What it adds to the module.
inline constexpr const char* kAsyncifyExports[] = {"asyncify_start_unwind", "asyncify_stop_unwind",
                                                   "asyncify_start_rewind", "asyncify_stop_rewind",
                                                   "asyncify_get_state"};

// They must run before any pass that adds, merges or renames functions.
Strings asyncify_passes(const Program& program, ScratchFolder& scratch);

}  // namespace kiln
