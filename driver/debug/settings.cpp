#include "debug/settings.h"

#include "clang/Basic/Sanitizers.h"
#include "fallback/settings.h"
#include "llvm/ADT/StringExtras.h"
#include "options/binaryen_passes.h"
#include "threads/settings.h"

namespace kiln {
namespace {

// Those that libc/src/ubsan has handlers for.
bool is_built(llvm::StringRef sanitizer) {
  using clang::SanitizerKind;
  const clang::SanitizerMask asked =
      clang::expandSanitizerGroups(clang::parseSanitizerValue(sanitizer, true));
  const clang::SanitizerMask built = SanitizerKind::Undefined | SanitizerKind::Integer |
                                     SanitizerKind::ImplicitConversion |
                                     SanitizerKind::Nullability | SanitizerKind::Bounds |
                                     SanitizerKind::FloatDivideByZero | SanitizerKind::Vptr;
  return static_cast<bool>(asked & built) && sanitizer != "all";
}

void check_sanitizers(const Strings& clang_flags, Errors& errors) {
  for (llvm::StringRef flag : clang_flags) {
    if (!flag.consume_front("-fsanitize=")) continue;
    for (const llvm::StringRef sanitizer : llvm::split(flag, ',')) {
      if (is_built(sanitizer)) continue;
      errors.add(
          {.message = format("-fsanitize={} is not supported yet", sanitizer),
           .fix =
               "leave it out; -fsanitize=undefined and -sSAFE_HEAP find some of the same faults"});
    }
  }
}

void add_heap_checks(Config& config, Errors& errors) {
  Options& options = config.options;
  if (config.probe != Probe::None || config.files.wasm.empty()) {
    options.reset("SAFE_HEAP");
    return;
  }
  if (!config.links_libc || options.enabled("STANDALONE_WASM")) {
    errors.add({.message = options.origin("SAFE_HEAP") + " needs libc and the glue",
                .fix = "leave it out of standalone and -nostdlib links"});
  }
  // The second makes the whole first kilobyte count as null.
  add_binaryen_passes(options, {"--safe-heap", "--low-memory-unused"}, options.origin("SAFE_HEAP"));
}

Path with_ending(Path path, const char* ending) { return path += ending; }

void check_prefixes(const Options& options, Errors& errors) {
  for (const std::string& rule : options.list("SOURCE_MAP_PREFIXES")) {
    if (llvm::StringRef(rule).contains('=')) continue;
    errors.add({.message = format("'{}' in SOURCE_MAP_PREFIXES has no replacement", rule),
                .fix = format("write {0}=NEW, or {0}= to remove it", rule)});
  }
}

void resolve_side_files(Config& config, Errors& errors) {
  const Options& options = config.options;
  OutputFiles& files = config.files;
  std::error_code ignored;
  if (files.wasm.empty() || config.probe != Probe::None ||
      std::filesystem::is_character_file(files.wasm, ignored)) {
    return;
  }
  if (!has_wasm(config)) {
    for (const char* flag : {"-gsource-map", "-gseparate-dwarf", "--emit-symbol-map"}) {
      if (!options.is_set(flag) || config.quiet) continue;
      warn({format("{} describes the wasm, which {} leaves out", flag, options.origin("WASM"))});
    }
    return;
  }
  if (options.is_set("-gsource-map")) files.source_map = with_ending(files.wasm, ".map");
  if (options.enabled("--emit-symbol-map")) {
    files.symbol_map = with_ending(config.output.value_or(files.script), ".symbols");
  }
  if (!options.is_set("-gseparate-dwarf")) return;
  files.dwarf = options.text("-gseparate-dwarf");
  if (files.dwarf.empty()) files.dwarf = with_ending(files.wasm, ".debug.wasm");
  const auto whole = [](const Path& path) {
    return std::filesystem::absolute(path).lexically_normal();
  };
  for (const Path& other : {files.wasm, files.script, files.html}) {
    if (other.empty() || whole(other) != whole(files.dwarf)) continue;
    errors.add({.message = format("{} names another output", options.origin("-gseparate-dwarf")),
                .fix = "give the DWARF a file of its own"});
  }
}

}  // namespace

void resolve_debug_flags(Config& config, Errors& errors) {
  check_sanitizers(config.clang_flags, errors);
  if (config.debug == DebugLevel::Dwarf) return;
  if (config.options.is_set("-gseparate-dwarf")) {
    config.debug = DebugLevel::Dwarf;
    config.clang_flags.emplace_back("-g");
  } else if (config.options.is_set("-gsource-map")) {
    // An object that is kept may yet be linked with -g.
    config.clang_flags.emplace_back(config.last_stage == Stage::Link ? "-gline-tables-only" : "-g");
  }
}

void resolve_debug_settings(Config& config, Errors& errors) {
  check_prefixes(config.options, errors);
  resolve_side_files(config, errors);
  if (config.options.enabled("SAFE_HEAP")) add_heap_checks(config, errors);
}

bool needs_dwarf(const Config& config) {
  return config.debug == DebugLevel::Dwarf || !config.files.source_map.empty();
}

bool needs_function_names(const Config& config) {
  return config.keeps_function_names() || needs_dwarf(config) || !config.files.symbol_map.empty();
}

bool has_trace_table(const Config& config) {
  if (config.options.enabled("STANDALONE_WASM") || config.probe != Probe::None || !has_wasm(config))
    return false;
  if (config.debug == DebugLevel::Dwarf) return config.files.dwarf.empty();
  return needs_dwarf(config) && config.assertions && !config.optimizes_module();
}

bool prints_frames(const Config& config) {
  return config.assertions || needs_function_names(config);
}

bool patches_code(const Config& config) {
  return !stack_setters(config).empty() || config.options.enabled("EMULATE_FUNCTION_POINTER_CASTS");
}

Strings stack_setters(const Config& config) {
  Strings setters;
  if (checks_thread_stacks(config) && !config.optimizes_module()) {
    setters.emplace_back("__kiln_debug_set_thread_stack");
  }
  if (config.options.enabled("STACK_OVERFLOW_CHECK"))
    setters.emplace_back("__kiln_debug_set_stack");
  return setters;
}

Strings debug_link_flags(const Config& config) {
  const Options& options = config.options;
  Strings flags;
  if (has_trace_table(config) && config.links_libc) {
    append(flags, {"--wrap=__cxa_throw", "--export=__kiln_debug_ran_out_of_memory"});
  }
  for (const std::string& setter : stack_setters(config)) flags.push_back("--export=" + setter);
  if (options.enabled("EMULATE_FUNCTION_POINTER_CASTS") && !options.enabled("STANDALONE_WASM")) {
    flags.emplace_back("--export=__kiln_debug_cast_added");
  }
  if (options.enabled("SAFE_HEAP")) {
    append(flags, {"--export=__kiln_debug_trap", "--undefined=__kiln_heap_limit"});
  }
  return flags;
}

}  // namespace kiln
