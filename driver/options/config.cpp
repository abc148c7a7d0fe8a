#include "options/config.h"

#include <algorithm>
#include <utility>

#include "blocking/settings.h"
#include "debug/settings.h"
#include "fallback/settings.h"
#include "llvm/ADT/StringExtras.h"
#include "options/memory.h"
#include "options/output_files.h"
#include "options/probes.h"
#include "options/script_format.h"
#include "options/unsupported.h"
#include "options/values.h"
#include "options/webgl.h"
#include "package/settings.h"
#include "standalone/settings.h"
#include "support/diagnostics.h"
#include "threads/settings.h"

namespace kiln {
namespace {

struct Engine {
  const char* setting;
  int64_t first_with_simd;
};

constexpr Engine kEngines[] = {{"MIN_CHROME_VERSION", 91},
                               {"MIN_FIREFOX_VERSION", 89},
                               {"MIN_SAFARI_VERSION", 160400},
                               {"MIN_NODE_VERSION", 160400}};

bool wants_simd(const Arguments& arguments) {
  const Options& options = arguments.options;
  const bool has_old_engine = std::ranges::any_of(kEngines, [&](const Engine& engine) {
    // -1 leaves the engine out altogether.
    const int64_t oldest = options.number(engine.setting);
    return oldest >= 0 && oldest < engine.first_with_simd;
  });
  return arguments.simd_flag.value_or(options.number("WASM") == 1 && !has_old_engine);
}

bool is_built(const Option& option, const OptionValue& value) {
  if (option.support == Support::NotBuilt) return value.items == default_value(option);
  const Strings later = split_words(option.choices_not_built);
  return std::ranges::find_first_of(value.items, later) == value.items.end();
}

void check_support(const Config& config, Errors& errors) {
  const bool links = config.last_stage == Stage::Link;
  Strings obsolete;
  for (const auto& [option, value] : config.options.given()) {
    if (option->support == Support::Obsolete) obsolete.push_back(value.origin);
    if ((links || option->affects_compile) && !is_built(*option, value)) {
      const Strings choices = split_words(option->choices);
      errors.add({.message = value.origin + " is not supported yet",
                  .fix = choices.empty() ? "leave it out" : "use " + join_alternatives(choices)});
    }
  }
  if (obsolete.empty() || !links) return;
  const std::string list = llvm::join(obsolete, ", ");
  if (config.options.enabled("STRICT")) {
    errors.add({.message = "-sSTRICT refuses obsolete options: " + list, .fix = "leave them out"});
  } else if (!config.quiet) {
    warn({"ignoring obsolete options: " + list});
  }
}

void check_files(const Config& config, Errors& errors) {
  for (const Input& input : config.inputs) {
    if (input.kind != Input::Kind::Source && input.kind != Input::Kind::Object) continue;
    std::error_code ignored;
    if (input.value != "-" && !std::filesystem::exists(input.value, ignored)) {
      errors.add({format("no such file or directory: '{}'", input.value)});
    } else if (input.kind == Input::Kind::Object && config.last_stage == Stage::Link &&
               std::filesystem::is_other(input.value, ignored) && input.value != "/dev/null") {
      errors.add({format("{} is a device or a pipe, not an object", input.value)});
    } else if (config.output && std::filesystem::is_regular_file(*config.output, ignored) &&
               std::filesystem::equivalent(input.value, *config.output, ignored)) {
      errors.add({.message = format("the output would overwrite the input {}", input.value),
                  .fix = "give -o another name"});
    }
  }
}

void check_exports(const Options& options, Errors& errors) {
  for (const std::string& name : options.list("EXPORTED_FUNCTIONS")) {
    if (name.starts_with('_')) continue;
    errors.add({.message = format("'{}' in EXPORTED_FUNCTIONS lacks its leading underscore", name),
                .fix = format("write _{}", name)});
  }
}

void resolve_bindings(Config& config, Errors& errors) {
  Options& options = config.options;
  for (const char* flag : {"--bind-header", "--emit-tsd"}) {
    if (!options.is_set(flag) ||
        (!config.files.script.empty() && !options.enabled("STANDALONE_WASM")))
      continue;
    errors.add({.message = format("{} needs JavaScript as the output", flag),
                .fix = "link to a .mjs, .js or .html file, without -sSTANDALONE_WASM"});
  }
  // A JavaScript function may stand in for a function pointer.
  if (options.is_set("--bind-header")) options.imply("ALLOW_TABLE_GROWTH", "1", "--bind-header");
}

void check_size_report(const Config& config, Errors& errors) {
  if (!config.options.is_set("--size-report")) return;
  const Path report = config.options.text("--size-report");
  const OutputFiles& files = config.files;
  const auto is_report = [&](const Path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal() ==
           std::filesystem::absolute(report, ignored).lexically_normal();
  };
  if (!files.object.empty()) {
    errors.add({.message = "--size-report needs a program or a module as the output",
                .fix = "give it to the final link"});
  } else if (report.extension() != ".html" || is_report(files.html) ||
             is_report(config.options.text("--shell-file"))) {
    errors.add({.message = format("--size-report cannot write to '{}'", report.string()),
                .fix = "give it an .html file of its own, as in --size-report=size.html"});
  }
}

Environments resolve_environments(const Options& options) {
  const Strings names = options.list("ENVIRONMENT");
  if (names.empty()) return {};
  const auto has = [&](const char* name) { return llvm::is_contained(names, name); };
  return {.web = has("web") || has("webview"), .worker = has("worker"), .node = has("node")};
}

DebugLevel resolve_debug_level(const Arguments& arguments) {
  const Options& options = arguments.options;
  if (options.enabled("--profiling")) return std::max(arguments.debug, DebugLevel::FunctionNames);
  if (!options.enabled("--minify")) return std::max(arguments.debug, DebugLevel::ReadableGlue);
  return arguments.debug;
}

}  // namespace

Config resolve_config(Arguments arguments, bool cxx_driver) {
  refuse_unsupported(arguments);
  Config config{std::move(arguments)};
  const Options& options = config.options;
  Errors errors;
  check_support(config, errors);
  check_files(config, errors);

  config.cxx_driver = cxx_driver;
  resolve_binaryen_method(config.options);
  config.simd = wants_simd(config);
  config.debug = resolve_debug_level(config);
  resolve_debug_flags(config, errors);
  config.assertions =
      options.is_set("ASSERTIONS") ? options.enabled("ASSERTIONS") : config.optimization.speed == 0;
  if (config.last_stage == Stage::Link) {
    config.probe = detect_probe(config);
    if (config.probe != Probe::None) prepare_probe(config);
    if (options.enabled("--emrun")) config.options.imply("EXIT_RUNTIME", "1", "--emrun");
    check_exports(options, errors);
    config.memory = plan_memory(options, errors);
    config.environments = resolve_environments(options);
    resolve_output_files(config, errors);
    config.format = resolve_script_format(config, errors);
    resolve_standalone_settings(config, errors);
    resolve_debug_settings(config, errors);
    resolve_blocking_settings(config, errors);
    resolve_fallback_settings(config, errors);
    resolve_file_settings(config, errors);
    resolve_thread_settings(config, errors);
    resolve_webgl_settings(config.options, errors);
    resolve_bindings(config, errors);
    check_size_report(config, errors);
  }
  errors.stop_if_any();
  return config;
}

}  // namespace kiln
