// The commands that this program can be. Each takes its whole command line and returns its status.
#pragma once

#include "support/text.h"

namespace kiln {

// emcc and em++.
int compiler_command(const Strings& command_line);

// emar, emranlib, emnm and emstrip: LLVM's tools under Emscripten's names.
int archiver_command(const Strings& command_line);
int symbols_command(const Strings& command_line);
int strip_command(const Strings& command_line);

// kiln itself, which the build calls.
int kiln_command(const Strings& command_line);

}  // namespace kiln
