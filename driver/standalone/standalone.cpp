#include "standalone/standalone.h"

#include "glue/esbuild.h"
#include "glue/program.h"
#include "glue/quoting.h"
#include "glue/script.h"
#include "llvm/ADT/STLExtras.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {
namespace {

// What loader.mjs uses of a library. The last exports itself wherever abort is linked.
constexpr std::string_view kLoaderExports =
    "__kiln_stack_save __kiln_stack_restore __kiln_abort_reason";

// An exported table keeps every function whose address is taken.
bool wants_table(const Config& config) {
  return config.options.enabled("ALLOW_TABLE_GROWTH") ||
         llvm::any_of(config.inputs,
                      [](const Input& input) { return input.value == "--export-table"; });
}

bool is_kept(const WasmExport& entry, const Config& config) {
  if (entry.kind == WasmExport::Kind::Table) return wants_table(config);
  if (is_listed(kLoaderExports, entry.name)) return !wants_main(config.options);
  return !entry.name.starts_with("__kiln_") && !llvm::is_contained(kMainSymbols, entry.name);
}

// libc/src/wasi/command.c calls `main`. Without libc, the program brings its own `_start`.
void check_entry(const Config& config, const WasmModule& wasm) {
  const WasmExport* main = find_main(wasm);
  if (config.links_libc ? main == nullptr : wasm.find_export("_start") == nullptr) {
    fail({.message = format("undefined symbol: {}", config.links_libc ? "main" : "_start"),
          .fix = "define it, or link a library with --no-entry"});
  }
  if (config.links_libc && (!main->returns_value || main->parameter_count == 1)) {
    fail({.message = "a standalone module cannot call this form of main",
          .fix = "declare it as int main(void) or int main(int argc, char** argv)"});
  }
}

std::string text_format(const WasmModule& wasm) {
  const ProgramResult result = run_program(
      {tool_path("wasm-opt"), "-", "--all-features", "--quiet", "--emit-text", "-o", "-"},
      wasm.bytes());
  if (result.failed()) fail({"Binaryen could not write the text format", {result.errors}});
  return result.output;
}

std::string launcher(const Config& config) {
  const Options& options = config.options;
  const Path source = root_folder() / "js-glue/standalone/launcher.js";
  const Strings constants{
      "FOR_NODE=true",
      "THREADS=false",
      "HAS_FALLBACK=false",
      format("HAS_MAIN={}", wants_main(config.options)),
      format("NODERAWFS={}", options.enabled("NODERAWFS")),
      format("HOST_FILES_ON_REQUEST={}", options.enabled("HOST_FILES_ON_REQUEST")),
      "WASM_NAME=" + string_literal(config.files.wasm.filename().string()),
  };
  const std::string entry =
      "import { launch } from " + string_literal(source.string()) + ";launch();";
  return bundle(config, entry, constants) + "\n";
}

}  // namespace

JavaScript standalone_interface(const Config& config, const Strings& inputs) {
  JavaScript javascript;
  Strings& exports = javascript.optional_exports;
  if (wants_main(config.options)) {
    exports = {std::begin(kMainSymbols), std::end(kMainSymbols)};
    exports.emplace_back("_start");
  } else {
    exports = {"_initialize", "__kiln_stack_save", "__kiln_stack_restore"};
    // A list of exports says exactly what is wanted.
    if (!config.options.is_set("EXPORTED_FUNCTIONS")) append(exports, {"malloc", "free"});
  }
  for (const std::string& name : config.options.list("EXPORTED_FUNCTIONS")) {
    if (name != "_main") javascript.required_exports.push_back(name.substr(1));
  }
  for (const auto& [name, definition] : gather_user_code(config, inputs).definitions) {
    if (!definition.symbol.empty()) javascript.symbols[definition.symbol] = {};
  }
  return javascript;
}

std::string trim_standalone(const Config& config, const WasmModule& wasm) {
  if (wants_main(config.options)) check_entry(config, wasm);
  std::set<std::string> kept;
  for (const WasmExport& entry : wasm.exports()) {
    if (is_kept(entry, config)) kept.insert(entry.name);
  }
  return wasm.with_only_exports(kept);
}

void write_standalone(const Config& config, const WasmModule& wasm, Outputs& outputs) {
  const OutputFiles& files = config.files;
  outputs.write(files.wasm, files.wasm.extension() == ".wat" ? text_format(wasm) : wasm.bytes());
  if (!files.script.empty()) write_script(files, launcher(config), outputs);
}

}  // namespace kiln
