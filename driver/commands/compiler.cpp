#include <algorithm>

#include "commands/commands.h"
#include "compile/compile.h"
#include "link/link.h"
#include "link/lld.h"
#include "llvm/Support/raw_ostream.h"
#include "options/config.h"
#include "options/reference.h"
#include "ports/port.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"
#include "support/stack.h"
#include "support/timing.h"

namespace kiln {
namespace {

// Build systems look here for "Emscripten", for "GNU", and for a version after the parenthesis.
constexpr const char* kBanner =
    "emcc (Kiln, a replacement for Emscripten with a GNU-style command "
    "line) " KILN_EMSCRIPTEN_VERSION "\nKiln " KILN_VERSION "\n";

bool has_files(const Arguments& arguments) {
  return std::ranges::any_of(
      arguments.inputs, [](const Input& input) { return input.kind != Input::Kind::LinkerFlag; });
}

bool asks_linker_version(const Arguments& arguments) {
  return std::ranges::any_of(arguments.inputs, [](const Input& input) {
    return input.kind == Input::Kind::LinkerFlag && input.value == "--version";
  });
}

// Returns whether the command line only asked a question.
bool answer_question(const Arguments& arguments) {
  const Options& options = arguments.options;
  if (options.enabled("--help")) {
    llvm::outs() << help_text();
  } else if (options.enabled("--version")) {
    llvm::outs() << kBanner;
  } else if (options.enabled("--show-ports")) {
    llvm::outs() << list_ports();
  } else if (options.enabled("-dumpversion")) {
    llvm::outs() << KILN_EMSCRIPTEN_VERSION "\n";
  } else if (asks_linker_version(arguments)) {
    run_lld({"wasm-ld", "--version"});
  } else if (arguments.has_clang_query || (arguments.verbose && !has_files(arguments))) {
    Strings flags = target_flags(true, sysroot_folder());
    append(flags, arguments.clang_flags);
    answer_clang_query(flags);
  } else {
    return false;
  }
  return true;
}

}  // namespace

int compiler_command(const Strings& command_line) {
  Arguments arguments = parse_arguments({command_line.begin() + 1, command_line.end()});
  if (arguments.verbose) llvm::errs() << kBanner;
  raise_stack_limit();
  const DeferredInterrupts deferred;
  if (answer_question(arguments)) return 0;
  if (!has_files(arguments)) {
    fail({.message = "no input files",
          .fix = format("name a source, as in: {} hello.c -o hello.html", program_name())});
  }

  const Config config = resolve_config(std::move(arguments), program_name() == "em++");
  if (config.last_stage == Stage::Link) {
    link(config);
  } else {
    compile_only(config);
  }
  if (config.options.enabled("--time-report")) llvm::errs() << time_report();
  return 0;
}

}  // namespace kiln
