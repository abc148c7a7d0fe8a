// The compile stage: from the user's sources to objects, or to what -E and -S ask for.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "compile/clang.h"
#include "options/config.h"
#include "support/files.h"

namespace kiln {

// Everything that Clang gets for a user's source, bar the source and the output.
Strings compile_flags(const Config& config);

// Runs the jobs side by side, prints their messages in order, and stops the build if any failed.
void run_compile_jobs(const std::vector<CompileJob>& jobs, size_t at_once,
                      const std::function<void(size_t done)>& progress = {});

// For a command line that does not link.
void compile_only(const Config& config);

struct CompiledInputs {
  // The command line's inputs, with an object in place of each source.
  std::vector<Input> inputs;
  // What to call those objects in messages.
  std::map<std::string, std::string> source_of;
};

CompiledInputs compile_for_link(const Config& config, ScratchFolder& scratch, Outputs& outputs);

}  // namespace kiln
