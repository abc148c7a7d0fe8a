#include "options/output_files.h"

namespace kiln {
namespace {

Path with_suffix(Path path, const char* suffix) { return path.replace_extension(suffix); }

}  // namespace

void resolve_output_files(Config& config, Errors& errors) {
  const bool is_probe = config.probe == Probe::Autoconf;
  const bool makes_library = config.relocatable || config.shared;
  const Path output = config.output.value_or(is_probe || makes_library ? "a.out" : "a.out.js");
  const std::string suffix = output.extension();
  const bool is_script = suffix == ".js" || suffix == ".cjs" || suffix == ".mjs";
  OutputFiles& files = config.files;

  if (is_script || suffix == ".html") config.shared = false;
  if (!makes_library) {
    config.relocatable = suffix == ".o" || suffix == ".bc";
    config.shared = suffix == ".so";
  }
  if (config.relocatable || config.shared) {
    files.object = output;
  } else if (suffix == ".wasm" || suffix == ".wat") {
    files.wasm = output;
  } else if (std::error_code ignored; std::filesystem::is_character_file(output, ignored)) {
    // Such as /dev/null, beside which no file belongs.
    files.script = files.wasm = output;
  } else if (output == "-") {
    errors.add({.message = "a link writes several files, so it cannot go to stdout",
                .fix = "give -o the name of a .js or .html file"});
  } else if (suffix == ".html") {
    files = {
        .html = output, .script = with_suffix(output, ".js"), .wasm = with_suffix(output, ".wasm")};
  } else {
    // The last part of a name like `tool-1.2` is no suffix, and must keep two tools apart.
    const bool has_suffix = is_script || suffix == ".out";
    files = {.script = output,
             .wasm = has_suffix ? with_suffix(output, ".wasm") : Path(output.string() + ".wasm"),
             .executable = (!is_script || is_probe) && config.environments.node};
  }
}

}  // namespace kiln
