#include "link/binaryen.h"

#include "debug/settings.h"
#include "llvm/Support/raw_ostream.h"
#include "report/function_lists.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/process.h"
#include "support/timing.h"

namespace kiln {
namespace {

// Below this, all of Binaryen's passes take a fraction of a second.
constexpr size_t kLargeModule = 100'000;

// LLVM has optimised the code already. On a large module these passes make most of the saving of
// Binaryen's -O2 in a quarter of its time; -O3, -Os and -Oz run them all.
constexpr std::string_view kQuickPasses =
    "--optimize-level=2 --duplicate-function-elimination --remove-unused-module-elements "
    "--memory-packing --remove-unused-names --remove-unused-brs --remove-unused-names "
    "--optimize-instructions --optimize-added-constants --simplify-locals --coalesce-locals "
    "--reorder-locals --vacuum";

Strings optimisation_passes(const Config& config, size_t module_size) {
  const std::string level = config.optimization.name();
  const bool quick = level == "2" && module_size > kLargeModule;
  return quick ? split_words(kQuickPasses) : Strings{"-O" + level};
}

}  // namespace

Strings binaryen_command(const Config& config, const Path& file, size_t module_size,
                         const Strings& first_passes) {
  Strings command{tool_path("wasm-opt"), file, "-o", file};
  append(command, first_passes);
  if (config.optimizes_module()) {
    append(command, optimisation_passes(config, module_size));
    // The lowest addresses are the last of the stack: reaching them is an overflow anyway.
    append(command, {"--low-memory-unused", "--zero-filled-memory"});
    // V8 optimises a function only for its next call, so a hot one must not move into `main`.
    if (config.optimization.size == 0) {
      command.emplace_back("--one-caller-inline-max-function-size=40");
    }
    // Nothing but JavaScript can change the table.
    if (!config.options.enabled("ALLOW_TABLE_GROWTH")) {
      command.emplace_back("--pass-arg=directize-initial-contents-immutable");
    }
  }
  for (const std::string& pass : config.options.list("BINARYEN_EXTRA_PASSES")) {
    command.push_back(pass.starts_with('-') ? pass : "--" + pass);
  }
  append(command, {"--strip-producers", "--strip-target-features"});
  if (needs_function_names(config)) command.emplace_back("-g");
  return command;
}

bool binaryen_rewrites_dwarf() {
  const ProgramResult result = run_program({tool_path("wasm-opt"), "--dwarfdump", "-"}, "(module)");
  return !llvm::StringRef(result.errors).contains("no DWARF");
}

WasmModule run_binaryen(const Config& config, const std::string& bytes, const Path& file,
                        const Strings& first_passes, const Strings& more_flags) {
  const TimedStage stage("optimise (Binaryen)");
  write_file(file, bytes);
  Strings command = binaryen_command(config, file, bytes.size(), first_passes);
  append(command, more_flags);
  if (config.options.is_set("--size-report")) command = with_function_lists(command, file);
  if (config.verbose) llvm::errs() << " " << quote_command_line(command) << "\n";
  const ProgramResult result = run_program(command);
  llvm::outs() << result.output;
  if (result.failed()) {
    llvm::errs() << result.errors;
    require_no_crash(result, "optimising", command);
    fail({format("Binaryen could not optimise {}", config.files.wasm.string())});
  }
  // It names what it could not find of the user's lists.
  if (!config.quiet && llvm::StringRef(result.errors).contains("warning: Asyncify"))
    llvm::errs() << result.errors;
  return WasmModule(read_file(file));
}

}  // namespace kiln
