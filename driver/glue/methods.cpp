#include "glue/methods.h"

#include "glue/symbols.h"
#include "package/settings.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

// Projects list these properties of `Module` too, which need no exporting.
constexpr std::string_view kModuleProperties = "print printErr";

std::string suggest_method(const std::string& name) {
  if (name.starts_with('_')) return "move it to EXPORTED_FUNCTIONS";
  Strings known;
  for (const auto& entry : api_symbols()) known.push_back(entry.first);
  const std::string nearest = nearest_word(name, known);
  return nearest.empty() ? "take it out; docs/javascript.md lists the runtime methods"
                         : format("did you mean {}?", nearest);
}

}  // namespace

std::set<std::string> exported_methods(const Config& config) {
  Strings names = config.options.list("EXPORTED_RUNTIME_METHODS");
  append(names, config.options.list("EXTRA_EXPORTED_RUNTIME_METHODS"));
  append(names, implied_file_methods(config.options));
  if (config.options.enabled("EXPORT_EXCEPTION_HANDLING_HELPERS")) {
    append(names,
           {"getExceptionMessage", "incrementExceptionRefcount", "decrementExceptionRefcount"});
  }
  if (config.options.enabled("EXPORT_ALL")) {
    for (const auto& entry : api_symbols()) {
      if (entry.first.starts_with("HEAP")) names.push_back(entry.first);
    }
  }
  std::erase_if(names, [](const std::string& name) { return is_listed(kModuleProperties, name); });
  return {names.begin(), names.end()};
}

void check_methods(const Config& config, const UserCode& user) {
  Errors errors;
  for (const std::string& name : exported_methods(config)) {
    if (api_symbols().contains(name) || user.defines(name)) continue;
    errors.add({.message = format("'{}' in EXPORTED_RUNTIME_METHODS does not exist", name),
                .fix = suggest_method(name)});
  }
  errors.stop_if_any();
}

}  // namespace kiln
