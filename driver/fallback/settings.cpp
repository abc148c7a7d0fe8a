#include "fallback/settings.h"

#include <algorithm>

namespace kiln {

bool has_fallback(const Config& config) { return config.options.number("WASM") != 1; }

bool has_wasm(const Config& config) { return config.options.enabled("WASM"); }

Path fallback_file(const Config& config) {
  const OutputFiles& files = config.files;
  const Options& options = config.options;
  if (options.number("WASM") != 2 || options.enabled("SINGLE_FILE") || files.wasm.empty())
    return {};
  // As with /dev/null, beside which no file belongs.
  return files.wasm == files.script ? files.wasm : Path(files.wasm.string() + ".js");
}

void resolve_binaryen_method(Options& options) {
  const Strings methods = options.list("BINARYEN_METHOD");
  const auto native = static_cast<size_t>(std::ranges::count(methods, "native-wasm"));
  if (native == methods.size() || !options.enabled("WASM")) return;
  options.set(*find_option("WASM"), {{native > 0 ? "2" : "0"}, options.origin("BINARYEN_METHOD")});
}

void resolve_fallback_settings(Config& config, Errors& errors) {
  // Beyond this, JavaScript would take an address for a negative number.
  constexpr uint64_t kMostMemory = uint64_t{1} << 31;
  Options& options = config.options;
  // What a probe asks is as true of wasm, which is quicker to make.
  if (config.probe != Probe::None || config.relocatable || config.shared) options.reset("WASM");
  if (!has_fallback(config)) return;

  const auto refuse = [&](const std::string& what, const std::string& fix) {
    errors.add({.message = format("the JavaScript fallback ({}) does not work with {}",
                                  options.origin("WASM"), what),
                .fix = fix});
  };
  if (config.simd) refuse("SIMD", "leave out -msimd128, on compile lines too");
  if (options.enabled("JSPI")) refuse(options.origin("JSPI"), "use -sASYNCIFY");
  if (options.enabled("STANDALONE_WASM")) {
    refuse(options.origin("STANDALONE_WASM"), "leave out one of the two");
  }
  if (config.memory.maximum.value_or(config.memory.initial.value_or(0)) > kMostMemory) {
    refuse("more than 2GB of memory", "lower MAXIMUM_MEMORY and INITIAL_MEMORY");
  }
}

}  // namespace kiln
