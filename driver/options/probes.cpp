#include "options/probes.h"

#include <algorithm>
#include <cstdlib>

namespace kiln {
namespace {

// Each could keep `main` from running or from being linked, hide an undefined symbol, or ask for
// a symbol or file that only the real program has.
constexpr std::string_view kMisleadingOptions =
    "ENVIRONMENT INVOKE_RUN EXIT_RUNTIME MODULARIZE EXPORT_ES6 EXPORTED_FUNCTIONS "
    "SINGLE_FILE DEFAULT_LIBRARY_FUNCS_TO_INCLUDE EXTRA_EXPORTED_RUNTIME_METHODS "
    "EXPORTED_RUNTIME_METHODS "
    "ERROR_ON_UNDEFINED_SYMBOLS WARN_ON_UNDEFINED_SYMBOLS --no-entry "
    "--pre-js --post-js --extern-pre-js --extern-post-js --embed-file --preload-file";

}  // namespace

Probe detect_probe(const Arguments& arguments) {
  if (Path(arguments.output.value_or("")).filename().string().starts_with("cmTC_")) {
    return Probe::CMake;
  }
  const bool has_conftest = std::ranges::any_of(arguments.inputs, [](const Input& input) {
    return input.kind == Input::Kind::Source && Path(input.value).stem() == "conftest";
  });
  return has_conftest || std::getenv("EMMAKEN_JUST_CONFIGURE") != nullptr ? Probe::Autoconf
                                                                          : Probe::None;
}

void prepare_probe(Config& config) {
  for (const std::string& name : split_words(kMisleadingOptions)) config.options.reset(name);
  config.options.imply("EXIT_RUNTIME", "1", "a configure probe");
  // Not worth building the system libraries as bitcode for.
  config.lto = false;
  // Nor is reading libc++ for one C file.
  if (config.inputs.size() == 1 && config.inputs[0].value.ends_with(".c.o") && !config.cxx_driver) {
    config.links_libcxx = false;
  }
}

}  // namespace kiln
