#include "options/script_format.h"

#include "glue/quoting.h"

namespace kiln {

ScriptFormat resolve_script_format(const Config& config, Errors& errors) {
  const Options& options = config.options;
  if (!is_identifier(options.text("EXPORT_NAME"))) {
    errors.add({.message = options.origin("EXPORT_NAME") + " is not a JavaScript identifier",
                .fix = "use a name such as createModule"});
  }
  const bool is_es_module = options.is_set("EXPORT_ES6")
                                ? options.enabled("EXPORT_ES6")
                                : config.files.script.extension() == ".mjs";
  if (!is_es_module) {
    return options.enabled("MODULARIZE") ? ScriptFormat::Factory : ScriptFormat::Classic;
  }
  if (options.is_set("MODULARIZE") && !options.enabled("MODULARIZE")) {
    errors.add({.message = "an ES module exports a factory, which " + options.origin("MODULARIZE") +
                           " rules out",
                .fix = "leave that out, or write a .js file without EXPORT_ES6"});
  }
  return ScriptFormat::EsModule;
}

}  // namespace kiln
