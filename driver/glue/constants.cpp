#include "glue/constants.h"

#include "blocking/settings.h"
#include "debug/settings.h"
#include "fallback/settings.h"
#include "fallback/translate.h"
#include "glue/quoting.h"
#include "link/inert_functions.h"
#include "llvm/ADT/StringExtras.h"
#include "threads/settings.h"
#include "threads/shared_memory.h"

namespace kiln {

Strings glue_constants(const Program& program, uint64_t stack_top) {
  const Config& config = program.config;
  const Options& options = config.options;
  const WasmExport* main = program.main;
  const size_t main_parameters = main != nullptr ? main->parameter_count : 0;
  const std::string wasm_name = config.files.wasm.filename();
  const bool threads = uses_threads(config);
  const MemoryLimits memory = threads ? imported_memory(program.wasm) : MemoryLimits{};

  const std::pair<const char*, bool> flags[] = {
      {"ASSERTIONS", config.assertions},
      {"EXPORT_ES6", config.format == ScriptFormat::EsModule},
      {"INVOKE_RUN", options.enabled("INVOKE_RUN")},
      {"MODULARIZE", config.format != ScriptFormat::Classic},
      {"SINGLE_FILE", options.enabled("SINGLE_FILE")},
      {"FOR_NODE", config.environments.node},
      {"FOR_WEB", config.environments.web || config.environments.worker},
      {"FOR_PAGE", !config.files.html.empty()},
      {"NODERAWFS", options.enabled("NODERAWFS")},
      // JavaScript that sets up files of its own must not do that on the host.
      {"HOST_FILES_ON_REQUEST", options.enabled("HOST_FILES_ON_REQUEST") && !program.uses("FS")},
      {"FULL_ES2", options.enabled("FULL_ES2")},
      {"PRINTS_FRAMES", prints_frames(config)},
      {"SOURCE_LINES", has_trace_table(config)},
      {"MAY_MISMATCH", program.javascript.may_mismatch},
      {"INTERACTIVE", program.interactive},
      {"EXITS_WHEN_IDLE", program.exits_when_idle()},
      {"HAS_CONSTRUCTORS", program.wasm.find_export(kConstructors) != nullptr},
      {"HAS_MAIN", main != nullptr},
      {"MAIN_TAKES_ARGUMENTS", main_parameters > 0},
      {"MAIN_TAKES_ENVIRONMENT", main_parameters > 2},
      {"THREADS", threads},
      {"CAN_SPAWN", program.imports("__host_start_worker")},
      {"PROXY_TO_PTHREAD", options.enabled("PROXY_TO_PTHREAD")},
      {"CAN_ABORT", threads || program.imports("__host_abort") || options.enabled("SAFE_HEAP")},
      {"CAN_EXIT", threads || program.imports("__host_exit")},
      {"CAN_READ", program.imports("__host_read")},
      {"CAN_SUSPEND", program.javascript.flow.can_wait()},
      {"UNWINDS", program.javascript.flow.unwinds},
      {"JSPI", options.enabled("JSPI")},
      {"HAS_WASM", has_wasm(config)},
      {"HAS_FALLBACK", has_fallback(config)},
      {"PASSES_WIDE_INTEGERS",
       has_fallback(config) && (program.reaches("functionAt") || program.can_change_table() ||
                                passes_wide_integers(program.wasm))},
      {"THROWS_BY_TRAP", program.javascript.flow.strips_exceptions &&
                             program.wasm.find_export(kTerminateIfThrowing) != nullptr},
      {"CAN_THROW", program.wasm.find_export("__kiln_uncaught") != nullptr},
      {"CAN_WRITE", program.imports("__host_write")},
      {"CAN_SCHEDULE", threads || program.can_schedule()},
      {"HAS_POST_JS", !program.javascript.user.post.empty()},
      {"SHARES_ENV", program.uses("ENV")},
      {"SHARES_PRINTERS", program.uses("out") || program.uses("err")},
      {"HAS_BINDINGS", program.reaches("claimName")},
      {"HAS_UNDEFINED_FUNCTIONS", !program.undefined_functions().empty()},
      {"HAS_RUN_DEPENDENCIES", program.reaches("addRunDependency")},
      {"HAS_PREPARATIONS", !program.preparing_modules().empty()},
  };
  Strings constants{
      format("STACK_SIZE={}", stack_top),
      format("INERT_POINTERS=\"0x{}\"",
             program.reaches("bindThunk")
                 ? llvm::toString(find_inert_pointers(program.wasm), 16, false)
                 : "0"),
      format("MAXIMUM_MEMORY={}", config.memory.maximum.value_or(0)),
      format("INITIAL_PAGES={}", memory.initial_pages),
      format("MAXIMUM_PAGES={}", memory.maximum_pages),
      format("THREAD_STACK_SIZE={}", thread_stack_size(config)),
      "SCRIPT_URL=" + string_literal(encode_url(config.files.script.filename().string())),
      format("ASYNCIFY_STACK_SIZE={}", unwinding_buffer_size(config, stack_top)),
      "FALLBACK_URL=" + string_literal(encode_url(fallback_file(config).filename().string())),
      "MIN_WEBGL_VERSION=" + options.text("MIN_WEBGL_VERSION"),
      "MAX_WEBGL_VERSION=" + options.text("MAX_WEBGL_VERSION"),
      "PACKAGE_NAME=" + string_literal(config.files.data.filename().string()),
      "MAIN=" + string_literal(main != nullptr ? main->name : ""),
      "WASM_NAME=" + string_literal(wasm_name),
      "WASM_URL=" + string_literal(encode_url(wasm_name)),
  };
  for (const auto& [name, value] : flags) constants.push_back(format("{}={}", name, value));
  return constants;
}

}  // namespace kiln
