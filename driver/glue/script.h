// Puts the .js output together.
#pragma once

#include "glue/program.h"

namespace kiln {

struct Script {
  std::string text;
  // The module that goes with it, whose names may have been shortened.
  std::string wasm;
};

// How a script came about, for --size-report.
struct ScriptSteps {
  // What the runtime was bundled from.
  std::string entry;
  Strings constants;
  Renames renames;
  // The runtime and users' JavaScript together, without the --extern files.
  std::string joined;
  bool is_compacted = false;
};

Script make_script(const Program& program, uint64_t stack_top, ScriptSteps* steps = nullptr);

// With its `#!` line, if it is to be run by name.
void write_script(const OutputFiles& files, const std::string& text, Outputs& outputs);

// The statement that a definition becomes.
std::string declaration(const std::string& name, const Definition& definition);

}  // namespace kiln
