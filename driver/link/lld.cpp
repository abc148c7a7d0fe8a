#include "link/lld.h"

#include "debug/settings.h"
#include "lld/Common/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "package/package.h"
#include "support/timing.h"
#include "threads/settings.h"

LLD_HAS_DRIVER(wasm)

namespace kiln {
namespace {

Strings command_start(const LinkInputs& inputs, const Path& output) {
  Strings command{"wasm-ld", "-o", output, "--error-limit=0"};
  // Any input may be bitcode. Without these, LTO silently drops every catch and setjmp.
  for (const char* flag : {"-wasm-enable-eh", "-exception-model=wasm", "-wasm-enable-sjlj"}) {
    append(command, {"-mllvm", flag});
  }
  for (const Input& input : inputs.items) command.push_back(input.value);
  return command;
}

Strings memory_flags(const MemoryPlan& memory, uint64_t stack_size) {
  // With the stack first, an overflow leaves memory and traps instead of running into the data.
  return {"--stack-first",
          "-z",
          format("stack-size={}", stack_size),
          format("--global-base={}", stack_size + memory.data_offset),
          memory.initial ? format("--initial-memory={}", *memory.initial)
                         : format("--initial-heap={}", memory.initial_heap),
          memory.maximum ? format("--max-memory={}", *memory.maximum) : "--no-growable-memory"};
}

Strings export_flags(const JavaScript& javascript) {
  Strings flags{"--no-entry", "--export-table"};
  for (const std::string& name : javascript.required_exports) flags.push_back("--export=" + name);
  for (const std::string& name : javascript.optional_exports) {
    flags.push_back("--export-if-defined=" + name);
  }
  return flags;
}

Strings strip_flags(const Config& config, const LinkInputs& inputs) {
  if (needs_dwarf(config)) return {};
  Strings flags{needs_function_names(config) ? "--strip-debug" : "--strip-all"};
  // Binaryen reads the features from there, and so does the check for SIMD.
  if (config.runs_binaryen() || !config.simd) flags.emplace_back("--keep-section=target_features");
  const bool keeps_relocations = llvm::any_of(
      inputs.items, [](const Input& input) { return input.value.ends_with("-emit-relocs"); });
  if (!keeps_relocations && !patches_code(config)) flags.emplace_back("--compress-relocations");
  return flags;
}

}  // namespace

std::string javascript_stub_library(const JavaScript& javascript) {
  std::string text = "#STUB\n";
  for (const auto& [name, needs] : javascript.symbols) {
    text += needs.empty() ? name + "\n" : format("{}: {}\n", name, llvm::join(needs, ","));
  }
  return text;
}

Strings module_command(const ModuleLink& link) {
  const Config& config = link.config;
  const Options& options = config.options;
  Strings command = command_start(link.inputs, link.output);
  command.emplace_back("--no-whole-archive");
  append(command, link.system_libraries);
  command.push_back(link.stub_library);

  // The user's own -Wl flags come after ours, and so overrule them.
  Strings flags = memory_flags(config.memory, link.stack_size);
  append(flags, export_flags(link.javascript));
  append(flags, thread_link_flags(config));
  append(flags, debug_link_flags(config));
  append(flags, strip_flags(config, link.inputs));
  if (may_strip_exceptions(config)) {
    append(flags, {"--keep-section=name", "--keep-section=target_features"});
  }
  flags.push_back(format("--lto-O{}", config.optimization.speed));
  flags.push_back(format("--table-base={}", options.number("TABLE_BASE")));
  if (options.enabled("ALLOW_TABLE_GROWTH") || !options.is_set("ALLOW_TABLE_GROWTH"))
    flags.emplace_back("--growable-table");
  if (options.enabled("ABORTING_MALLOC")) append(flags, {"-u", "__kiln_aborting_malloc"});
  append(flags, file_system_link_flags(options));
  if (config.allows_undefined())
    append(flags, {"--import-undefined", "--unresolved-symbols=ignore-all"});
  if (!link.first_object.empty()) flags.push_back(link.first_object);
  command.insert(command.begin() + 1, flags.begin(), flags.end());
  return command;
}

Strings relocatable_command(const LinkInputs& inputs, const Path& output) {
  Strings command = command_start(inputs, output);
  command.emplace_back("--relocatable");
  return command;
}

TaskResult run_lld(const Strings& command) {
  const TimedStage stage("link (LLD)");
  return run_task(
      [&] {
        // Exiting early skips the teardown of everything that the link built.
        return lld::wasm::link(as_argv(command), llvm::outs(), llvm::errs(), true, false) ? 0 : 1;
      },
      Stderr::Capture);
}

}  // namespace kiln
