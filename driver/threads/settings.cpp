#include "threads/settings.h"

#include "options/binaryen_passes.h"

namespace kiln {
namespace {

// Only the main thread's stack is first in memory, where an overflow traps by itself.
void add_stack_checks(Options& options) {
  // The pass gives its call of the handler a wrong type, which does not reach the output.
  add_binaryen_passes(
      options,
      {"--stack-check", "--pass-arg=stack-check-handler@__host_stack_overflow", "--no-validation"},
      "-pthread");
}

}  // namespace

bool uses_threads(const Config& config) {
  return config.options.enabled("-pthread") || config.options.enabled("USE_PTHREADS");
}

bool checks_thread_stacks(const Config& config) {
  const Options& options = config.options;
  return uses_threads(config) && config.probe == Probe::None &&
         (!options.is_set("STACK_OVERFLOW_CHECK") || options.enabled("STACK_OVERFLOW_CHECK"));
}

Strings thread_compile_flags() {
  return {"-pthread", "-mbulk-memory", "-mbulk-memory-opt", "-D__EMSCRIPTEN_SHARED_MEMORY__=1"};
}

Strings thread_link_flags(const Config& config) {
  if (!uses_threads(config)) return {};
  Strings flags{"--shared-memory", "--import-memory=kiln,memory", "--export-memory",
                "--export=__kiln_threads_start"};
  if (config.options.enabled("PROXY_TO_PTHREAD")) flags.emplace_back("--export=__kiln_thread_main");
  return flags;
}

uint64_t thread_stack_size(const Config& config) {
  constexpr uint64_t kAmpleMemory = uint64_t{1} << 30;
  const int64_t given = config.options.number("DEFAULT_PTHREAD_STACK_SIZE");
  if (given > 0) return given;
  const MemoryPlan& memory = config.memory;
  return memory.maximum >= kAmpleMemory ? memory.stack_size : memory.smallest_stack_size;
}

void resolve_thread_settings(Config& config, Errors& errors) {
  Options& options = config.options;
  if (config.relocatable || config.shared) return;
  if (!uses_threads(config)) {
    if (options.enabled("PROXY_TO_PTHREAD")) {
      errors.add({.message = options.origin("PROXY_TO_PTHREAD") + " needs threads",
                  .fix = "compile and link with -pthread"});
    }
    return;
  }
  const auto refuse = [&](const char* setting) {
    errors.add({.message = format("threads do not work with {}", options.origin(setting)),
                .fix = "leave out either that or -pthread"});
  };
  if (options.enabled("STANDALONE_WASM")) refuse("STANDALONE_WASM");
  if (options.number("WASM") != 1) refuse("WASM");
  if (checks_thread_stacks(config) && config.optimizes_module()) add_stack_checks(options);
}

}  // namespace kiln
