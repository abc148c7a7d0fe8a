#include "standalone/settings.h"

#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

// Without what these bring, the program would not do the same.
constexpr std::string_view kNeedingGlue = "--preload-file --embed-file SINGLE_FILE";
// These only shape the glue.
constexpr std::string_view kForGlue =
    "--pre-js --post-js --extern-pre-js --extern-post-js EXPORTED_RUNTIME_METHODS MODULARIZE "
    "EXPORT_ES6 FORCE_FILESYSTEM -lidbfs.js -lnodefs.js -lworkerfs.js";

Strings origins_of_used(const Options& options, std::string_view names) {
  Strings origins;
  for (const std::string& name : split_words(names)) {
    const Strings value = options.list(name);
    if (options.is_set(name) && !value.empty() && value != Strings{"0"}) {
      origins.push_back(options.origin(name));
    }
  }
  return origins;
}

}  // namespace

void resolve_standalone_settings(Config& config, Errors& errors) {
  Options& options = config.options;
  const OutputFiles& files = config.files;
  if (files.script.empty() && !files.wasm.empty()) {
    options.set(*find_option("STANDALONE_WASM"),
                {.items = {"1"}, .origin = "-o " + files.wasm.string()});
  } else if (config.probe != Probe::None || files.wasm.empty()) {
    options.reset("STANDALONE_WASM");
  }
  if (!options.enabled("STANDALONE_WASM")) return;

  const std::string cause = options.origin("STANDALONE_WASM");
  Strings refused = origins_of_used(options, kNeedingGlue);
  if (!files.html.empty()) refused.push_back("-o " + files.html.string());
  for (const std::string& origin : refused) {
    errors.add({.message = format("{} needs the glue, which {} leaves out", origin, cause),
                .fix = "leave out one of the two; WASI gives files through preopened directories"});
  }
  const Strings ignored = origins_of_used(options, kForGlue);
  if (!ignored.empty() && !config.quiet) {
    warn({format("{} leaves out the glue, so these have no effect: {}", cause,
                 llvm::join(ignored, ", "))});
  }
}

}  // namespace kiln
