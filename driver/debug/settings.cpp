#include "debug/settings.h"

namespace kiln {
namespace {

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
  const auto refuse = [&](const std::string& flag) {
    errors.add({.message = flag + " is not supported yet", .fix = "leave it out"});
  };
  for (const std::string& flag : config.clang_flags) {
    if (flag.starts_with("-fsanitize=")) refuse(flag);
  }
  for (const char* name : {"SAFE_HEAP", "EMULATE_FUNCTION_POINTER_CASTS"}) {
    if (config.last_stage == Stage::Link && config.options.enabled(name))
      refuse(config.options.origin(name));
  }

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
}

bool needs_dwarf(const Config& config) {
  return config.debug == DebugLevel::Dwarf || !config.files.source_map.empty();
}

bool needs_function_names(const Config& config) {
  return config.keeps_function_names() || needs_dwarf(config) || !config.files.symbol_map.empty();
}

bool has_trace_table(const Config& config) {
  if (config.options.enabled("STANDALONE_WASM") || config.probe != Probe::None) return false;
  if (config.debug == DebugLevel::Dwarf) return config.files.dwarf.empty();
  return needs_dwarf(config) && config.assertions && !config.optimizes_module();
}

bool prints_frames(const Config& config) {
  return config.assertions || needs_function_names(config);
}

bool needs_debugging_library(const Config& config) {
  return config.links_libc && has_trace_table(config);
}

Strings debug_link_flags(const Config& config) {
  if (!needs_debugging_library(config)) return {};
  return {"--wrap=__cxa_throw", "--export=__kiln_debug_ran_out_of_memory"};
}

}  // namespace kiln
