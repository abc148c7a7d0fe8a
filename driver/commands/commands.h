// The commands that this program can be. Each takes its whole command line and returns its status.
#pragma once

#include "support/installation.h"
#include "support/text.h"

namespace kiln {

inline Path cmake_toolchain_file() {
  return root_folder() / "cmake/Modules/Platform/Emscripten.cmake";
}

// emcc and em++.
int compiler_command(const Strings& command_line);

// emar, emranlib, emnm and emstrip: LLVM's tools under Emscripten's names.
int archiver_command(const Strings& command_line);
int symbols_command(const Strings& command_line);
int strip_command(const Strings& command_line);

// emcmake, emconfigure, emmake and em-config.
int cmake_command(const Strings& command_line);
int configure_command(const Strings& command_line);
int make_command(const Strings& command_line);
int config_command(const Strings& command_line);

// embuilder: builds ports and variants of the system libraries ahead of time.
int builder_command(const Strings& command_line);

// emsymbolizer: resolves addresses and stack traces.
int symbolizer_command(const Strings& command_line);

// kiln-run: runs a program in Node, and asks it to use the host's files.
int run_command(const Strings& command_line);

// kiln itself, which the build calls.
int kiln_command(const Strings& command_line);

}  // namespace kiln
