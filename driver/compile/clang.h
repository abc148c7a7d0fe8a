// Clang inside this process: its driver plans the steps, and its compiler and assembler run them.
#pragma once

#include <string>
#include <vector>

#include "support/files.h"
#include "support/text.h"

namespace kiln {

// The steps that turn one source into one output: each is `clang -cc1 ...` or `clang -cc1as ...`.
struct CompileJob {
  std::string source;
  std::vector<Strings> steps;
  bool may_use_header_cache = false;
  bool verbose = false;
};

// The flags that select Kiln's target, ABI and headers.
Strings target_flags(bool simd, const Path& sysroot);

// What Clang's driver makes of a command line. Files between two steps go in `scratch`.
CompileJob plan_compile(std::string source, const Strings& arguments, ScratchFolder& scratch);

// Lets Clang's driver print the answer to a flag such as -dumpmachine.
void answer_clang_query(const Strings& arguments);

// Runs a step, or any other `-cc1` command line. Only call this in a child process.
int run_clang_step(const Strings& step);

std::string clang_version();

}  // namespace kiln
