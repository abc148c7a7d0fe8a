#include "glue/program.h"

#include "glue/inline_code.h"
#include "glue/methods.h"
#include "llvm/ADT/STLExtras.h"

namespace kiln {
namespace {

// Whether the export is only there for the glue's own use.
bool is_internal(const WasmExport& entry, const JavaScript& javascript) {
  const bool is_callable_or_data =
      entry.kind == WasmExport::Kind::Function || entry.kind == WasmExport::Kind::Global;
  return !is_callable_or_data || entry.name.starts_with("__kiln_") ||
         llvm::is_contained(kMainSymbols, entry.name) ||
         javascript.internal_exports.contains(entry.name);
}

// The runtime methods, and what EXPORTED_FUNCTIONS takes from JavaScript libraries.
std::set<std::string> module_members(const Config& config, const UserCode& user) {
  std::set<std::string> names = exported_methods(config);
  for (const std::string& name : config.options.list("EXPORTED_FUNCTIONS")) {
    if (user.defines(name) || api_symbols().contains(name)) names.insert(name);
  }
  return names;
}

Strings find_names(const Program& program) {
  const UserCode& user = program.javascript.user;
  std::set<std::string> roots = root_names(program.config, user);
  for (const auto& [name, definition] : user.definitions) {
    if (program.imports(definition.symbol)) roots.insert(name);
  }
  for (const char* runner : kSnippetRunners) {
    if (program.imports(runner)) roots.insert(kSnippetTable);
  }
  return user.reach(roots);
}

std::vector<const GlueSymbol*> find_glue(const Program& program) {
  std::vector<const GlueSymbol*> glue = program.javascript.bindings.glue();
  for (const auto& [name, symbol] : host_symbols()) {
    if (program.imports(name)) glue.push_back(&symbol);
  }
  for (const auto& [name, symbol] : api_symbols()) {
    if (program.uses(name) && !program.javascript.user.defines(name)) glue.push_back(&symbol);
  }
  return glue;
}

std::vector<PublicExport> find_public_exports(const Program& program) {
  const Strings list = program.config.options.list("EXPORTED_FUNCTIONS");
  std::set<std::string> wanted(list.begin(), list.end());
  wanted.insert(program.names.begin(), program.names.end());

  std::vector<PublicExport> exports;
  if (program.main != nullptr && wanted.contains("_main"))
    exports.push_back({program.main, "_main"});
  for (const WasmExport& entry : program.wasm.exports()) {
    const std::string name = "_" + entry.name;
    if (name != "_main" && (wanted.contains(name) || !is_internal(entry, program.javascript))) {
      exports.push_back({&entry, name});
    }
  }
  return exports;
}

}  // namespace

bool wants_main(const Options& options) {
  return !options.enabled("--no-entry") &&
         (!options.is_set("EXPORTED_FUNCTIONS") ||
          llvm::is_contained(options.list("EXPORTED_FUNCTIONS"), "_main"));
}

const WasmExport* find_main(const WasmModule& wasm) {
  for (const char* name : kMainSymbols) {
    if (const WasmExport* main = wasm.find_export(name)) return main;
  }
  return nullptr;
}

bool Program::reaches(std::string_view landmark) const {
  return llvm::any_of(glue, [&](const GlueSymbol* symbol) {
    return llvm::is_contained(symbol->reaches, landmark);
  });
}

bool Program::has_user_code() const {
  const UserCode& user = javascript.user;
  return !user.pre.empty() || !user.post.empty() ||
         llvm::any_of(names, [&](const std::string& name) { return user.defines(name); });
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
  for (const GlueSymbol* symbol : glue) {
    if (symbol->prepares) modules.insert(symbol->module);
  }
  return modules;
}

bool Program::exits_when_idle() const {
  const Options& options = config.options;
  return options.is_set("EXIT_RUNTIME") ? options.enabled("EXIT_RUNTIME") : !interactive;
}

std::set<std::string> root_names(const Config& config, const UserCode& user) {
  std::set<std::string> names = module_members(config, user);
  names.insert(user.requested.begin(), user.requested.end());
  for (const Fragment& fragment : llvm::concat<const Fragment>(user.pre, user.post)) {
    names.insert(fragment.names.begin(), fragment.names.end());
  }
  return names;
}

Program describe_program(const Config& config, const JavaScript& javascript,
                         const WasmModule& wasm) {
  const Options& options = config.options;
  Program program{config, javascript, wasm};
  if (wants_main(options)) program.main = find_main(wasm);
  for (const WasmImport& entry : wasm.imports()) program.imported.insert(entry.name);
  program.methods = module_members(config, javascript.user);
  program.names = find_names(program);
  program.shipped.insert(program.names.begin(), program.names.end());
  if (options.enabled("EXPORT_ALL"))
    program.methods.insert(program.names.begin(), program.names.end());
  program.glue = find_glue(program);
  program.exports = find_public_exports(program);
  program.interactive = !program.exports.empty() || !program.methods.empty() ||
                        program.has_user_code() || program.reaches("explain") ||
                        program.reaches("claimName") || program.reaches("toValue");
  return program;
}

}  // namespace kiln
