#include "blocking/settings.h"

#include "llvm/Support/GlobPattern.h"
#include "threads/settings.h"

namespace kiln {

bool allows_waiting(const Config& config) { return config.options.enabled("ASYNCIFY"); }

bool prefers_unwinding(const Config& config) { return config.options.number("ASYNCIFY") == 1; }

bool steers_transform(const Config& config) {
  const Options& options = config.options;
  return options.enabled("ASYNCIFY_IGNORE_INDIRECT") || options.enabled("ASYNCIFY_ADVISE") ||
         !options.list("ASYNCIFY_ADD").empty() || !options.list("ASYNCIFY_REMOVE").empty() ||
         !options.list("ASYNCIFY_ONLY").empty();
}

uint64_t unwinding_buffer_size(const Config& config, uint64_t stack_size) {
  constexpr uint64_t kStackShare = 4;
  const int64_t given = config.options.number("ASYNCIFY_STACK_SIZE");
  return given > 0 ? given : stack_size / kStackShare;
}

bool is_named_by(const Options& options, std::initializer_list<const char*> settings,
                 std::string_view name) {
  for (const char* setting : settings) {
    for (const std::string& item : options.list(setting)) {
      const auto pattern = llvm::expectedToOptional(llvm::GlobPattern::create(item));
      if (pattern && pattern->match(name)) return true;
    }
  }
  return false;
}

void resolve_blocking_settings(Config& config, Errors& errors) {
  Options& options = config.options;
  if (options.enabled("JSPI")) {
    options.set(*find_option("ASYNCIFY"), {{"2"}, options.origin("JSPI")});
  } else if (options.number("ASYNCIFY") == 2) {
    options.set(*find_option("JSPI"), {{"1"}, options.origin("ASYNCIFY")});
  }
  if (!allows_waiting(config) || config.relocatable || config.shared) return;

  const std::string origin = options.origin("ASYNCIFY");
  if (uses_threads(config)) {
    errors.add({.message = "threads do not work with " + origin,
                .fix = "leave out either that or -pthread"});
  }
  if (options.enabled("STANDALONE_WASM")) {
    errors.add({.message = format("{} needs the glue, which {} leaves out", origin,
                                  options.origin("STANDALONE_WASM")),
                .fix = "leave out one of the two"});
  }
  for (const char* other : {"ASYNCIFY_ADD", "ASYNCIFY_REMOVE"}) {
    if (options.list("ASYNCIFY_ONLY").empty() || options.list(other).empty()) continue;
    errors.add({.message = format("ASYNCIFY_ONLY leaves no room for {}", other),
                .fix = "name every function that may wait in ASYNCIFY_ONLY, and drop the other"});
  }
}

}  // namespace kiln
