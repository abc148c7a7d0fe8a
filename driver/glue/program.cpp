#include "glue/program.h"

#include "glue/symbols.h"
#include "llvm/ADT/STLExtras.h"

namespace kiln {
namespace {

// Whether the export is only there for the glue's own use.
bool is_internal(const WasmExport& entry, const std::set<std::string>& needed_by_javascript) {
  const bool is_callable_or_data =
      entry.kind == WasmExport::Kind::Function || entry.kind == WasmExport::Kind::Global;
  return !is_callable_or_data || entry.name.starts_with("__kiln_") ||
         llvm::is_contained(kMainSymbols, entry.name) || needed_by_javascript.contains(entry.name);
}

std::set<std::string> needed_by_javascript(const JavaScript& javascript) {
  std::set<std::string> names(javascript.required_exports.begin(),
                              javascript.required_exports.end());
  for (const auto& [name, needs] : javascript.symbols) names.insert(needs.begin(), needs.end());
  return names;
}

}  // namespace

const WasmExport* find_main(const WasmModule& wasm) {
  for (const char* name : kMainSymbols) {
    if (const WasmExport* main = wasm.find_export(name)) return main;
  }
  return nullptr;
}

bool Program::imports(std::string_view name) const {
  return llvm::any_of(wasm.imports(), [&](const WasmImport& entry) { return entry.name == name; });
}

Strings Program::undefined_functions() const {
  Strings names;
  for (const WasmImport& entry : wasm.imports()) {
    if (entry.module == "env" && !javascript.symbols.contains(entry.name)) {
      names.push_back(entry.name);
    }
  }
  return names;
}

std::set<std::string> Program::preparing_modules() const {
  std::set<std::string> modules;
  for (const auto& [name, symbol] : host_symbols()) {
    if (symbol.prepares && imports(name)) modules.insert(symbol.module);
  }
  return modules;
}

bool Program::exits_when_idle() const {
  const Options& options = config.options;
  return options.is_set("EXIT_RUNTIME") ? options.enabled("EXIT_RUNTIME") : !interactive;
}

Program describe_program(const Config& config, const JavaScript& javascript,
                         const WasmModule& wasm) {
  const Options& options = config.options;
  const Strings list = options.list("EXPORTED_FUNCTIONS");
  const std::set<std::string> listed(list.begin(), list.end());
  const std::set<std::string> needed = needed_by_javascript(javascript);

  Program program{config, javascript, wasm};
  const bool leaves_out_main = options.is_set("EXPORTED_FUNCTIONS") && !listed.contains("_main");
  if (!options.enabled("--no-entry") && !leaves_out_main) program.main = find_main(wasm);
  if (program.main != nullptr && listed.contains("_main")) {
    program.exports.push_back({program.main, "_main"});
  }
  for (const WasmExport& entry : wasm.exports()) {
    const std::string name = "_" + entry.name;
    if (name != "_main" && (listed.contains(name) || !is_internal(entry, needed))) {
      program.exports.push_back({&entry, name});
    }
  }
  program.interactive = !program.exports.empty();
  return program;
}

}  // namespace kiln
