#include "debug/settings.h"

namespace kiln {

void resolve_debug_flags(Config& config, Errors& errors) {
  const auto refuse = [&](const std::string& flag) {
    errors.add({.message = flag + " is not supported yet", .fix = "leave it out"});
  };
  for (const std::string& flag : config.clang_flags) {
    if (flag.starts_with("-fsanitize=")) refuse(flag);
  }
  if (config.last_stage != Stage::Link) return;
  for (const char* name : {"-gsource-map", "-gseparate-dwarf", "--emit-symbol-map"}) {
    if (config.options.is_set(name)) refuse(config.options.origin(name));
  }
  for (const char* name : {"SAFE_HEAP", "EMULATE_FUNCTION_POINTER_CASTS"}) {
    if (config.options.enabled(name)) refuse(config.options.origin(name));
  }
}

}  // namespace kiln
