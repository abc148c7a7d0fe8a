// LLD inside this process, and the commands that it gets.
#pragma once

#include <cstdint>

#include "glue/glue.h"
#include "link/inputs.h"
#include "options/config.h"
#include "support/process.h"

namespace kiln {

struct ModuleLink {
  const Config& config;
  const LinkInputs& inputs;
  const JavaScript& javascript;
  Strings system_libraries;
  // Holds javascript_stub_library().
  Path stub_library;
  // Empty, or an object whose code must come before all other.
  Path first_object;
  Path output;
  uint64_t stack_size = 0;
};

// The file that tells LLD which symbols JavaScript defines, and what to export for each.
std::string javascript_stub_library(const JavaScript& javascript);

Strings module_command(const ModuleLink& link);
Strings relocatable_command(const LinkInputs& inputs, const Path& output);

// Runs in a child process, with stderr captured.
TaskResult run_lld(const Strings& command);

}  // namespace kiln
