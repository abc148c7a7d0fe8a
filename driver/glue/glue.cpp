#include "glue/glue.h"

#include "bind/declaration_file.h"
#include "blocking/asyncify.h"
#include "blocking/settings.h"
#include "debug/pointer_casts.h"
#include "debug/settings.h"
#include "fallback/exact_code.h"
#include "fallback/settings.h"
#include "fallback/translate.h"
#include "glue/inline_code.h"
#include "glue/methods.h"
#include "glue/page.h"
#include "glue/probe_facts.h"
#include "glue/program.h"
#include "glue/script.h"
#include "glue/symbols.h"
#include "support/diagnostics.h"
#include "support/timing.h"

namespace kiln {
namespace {

void warn_of_unused_main(const Program& program) {
  const Config& config = program.config;
  if (program.main != nullptr || find_main(program.wasm) == nullptr) return;
  if (config.quiet || config.options.enabled("--no-entry")) return;
  warn({.message = "main will not run, because _main is not in EXPORTED_FUNCTIONS",
        .fix = "add it there, or link with --no-entry"});
}

void check_dependencies(const Program& program) {
  const UserCode& user = program.javascript.user;
  Errors errors;
  for (const auto& [name, definition] : user.definitions) {
    for (const std::string& dependency : definition.dependencies) {
      if (dependency.starts_with('_') || user.defines(dependency) ||
          api_symbols().contains(dependency) || !program.uses(name))
        continue;
      errors.add({.message = format("undefined library symbol: ${}", dependency),
                  .notes = {"wanted by " + definition.origin},
                  .fix = "define it in a library; docs/javascript.md lists those that Kiln has"});
    }
  }
  errors.stop_if_any();
}

constexpr const char* kFunctionTable = "__indirect_function_table";
// What guards a call from JavaScript.
constexpr const char* kGuardExports[] = {"__kiln_stack_save", "__kiln_stack_restore"};

// Where C++ keeps the exceptions that are being handled, which each waiting call has its own of.
constexpr const char* kExceptionGlobals = "__cxa_get_globals";

// Whether a variable stands for an export. The symbol of `main` depends on its parameters.
bool is_c_symbol(const std::string& name, const UserCode& user) {
  return name.starts_with('_') && name != "_main" && !user.defines(name) &&
         !api_symbols().contains(name);
}

// The wasm exports that these names cannot do without. Notes those that are for Kiln's own code.
Strings exports_needed(const std::set<std::string>& names, JavaScript& javascript) {
  const UserCode& user = javascript.user;
  Strings needs;
  const Strings reached = user.reach(names);
  // Users come first, so that a symbol which one of them requires is known as such.
  for (const std::string& name : llvm::reverse(reached)) {
    if (user.defines(name)) {
      for (const std::string& dependency : user.definitions.at(name).dependencies) {
        if (is_c_symbol(dependency, user)) needs.push_back(dependency.substr(1));
      }
    } else if (const auto method = api_symbols().find(name); method != api_symbols().end()) {
      append(needs, method->second.needs);
      javascript.internal_exports.insert(method->second.needs.begin(), method->second.needs.end());
    } else if (is_c_symbol(name, user) && !llvm::is_contained(needs, name.substr(1))) {
      javascript.optional_exports.push_back(name.substr(1));
    }
  }
  return needs;
}

// For blocking code and the fallback. Which of them stay depends on the linked module.
void request_control_flow_exports(const Config& config, JavaScript& javascript) {
  if (has_fallback(config)) append(javascript.required_exports, conversion_exports());
  if (!allows_waiting(config)) return;
  javascript.optional_exports.emplace_back(kExceptionGlobals);
  javascript.internal_exports.insert(kExceptionGlobals);
  javascript.internal_exports.insert(std::begin(kAsyncifyExports), std::end(kAsyncifyExports));
}

void keep_control_flow_exports(const Program& program, std::set<std::string>& names) {
  const ControlFlow& flow = program.javascript.flow;
  if (has_fallback(program.config)) {
    for (const std::string& name : conversion_exports()) names.insert(name);
  }
  if (flow.can_wait()) {
    names.insert(std::begin(kGuardExports), std::end(kGuardExports));
    names.insert("__kiln_reserve");
    if (!flow.unwinds) names.insert(kExceptionGlobals);
  }
  if (!flow.strips_exceptions) return;
  names.insert(kTerminateIfThrowing);
  names.erase("__kiln_uncaught");
  names.erase("__kiln_describe_exception");
}

}  // namespace

JavaScript gather_javascript(const Config& config, const Strings& inputs, HeaderBindings bindings) {
  const TimedStage stage("read JavaScript");
  JavaScript javascript{
      .required_exports = {"__stack_pointer", kConstructors, "__kiln_flush", "__kiln_finalize",
                           "__kiln_reserve"},
      .optional_exports = {std::begin(kMainSymbols), std::end(kMainSymbols)},
      .internal_exports = {"__stack_pointer", kConstructors, "__set_stack_limits", kHeapLimit},
      .user = gather_user_code(config, inputs),
      .bindings = std::move(bindings),
      .may_mismatch = !config.options.enabled("EMULATE_FUNCTION_POINTER_CASTS") &&
                      uses_function_pointers(inputs)};
  const UserCode& user = javascript.user;
  check_methods(config, user);
  request_control_flow_exports(config, javascript);

  Strings& required = javascript.required_exports;
  append(required, {std::begin(kGuardExports), std::end(kGuardExports)});
  append(required, exports_needed(root_names(config, user), javascript));
  for (const std::string& name : config.options.list("EXPORTED_FUNCTIONS")) {
    if (is_c_symbol(name, user)) required.push_back(name.substr(1));
  }
  for (const GlueSymbol* symbol : javascript.bindings.glue()) {
    append(required, symbol->needs);
    javascript.internal_exports.insert(symbol->needs.begin(), symbol->needs.end());
  }
  for (const auto& [name, symbol] : host_symbols()) {
    javascript.symbols[name] = symbol.needs;
    javascript.internal_exports.insert(symbol.needs.begin(), symbol.needs.end());
  }
  for (const auto& [name, definition] : user.definitions) {
    if (!definition.symbol.empty()) {
      javascript.symbols[definition.symbol] = exports_needed({name}, javascript);
    }
  }
  std::set<std::string> snippet_names;
  for (const auto& [code, snippet] : user.snippets)
    snippet_names.insert(snippet.names.begin(), snippet.names.end());
  for (const char* runner : kSnippetRunners) {
    append(javascript.symbols[runner], exports_needed(snippet_names, javascript));
  }
  // The table is no symbol to LLD, which has a flag for it.
  std::erase(required, kFunctionTable);
  for (auto& entry : javascript.symbols) std::erase(entry.second, kFunctionTable);
  return javascript;
}

void check_javascript(const Config& config, const JavaScript& javascript, const WasmModule& wasm) {
  const Program program = describe_program(config, javascript, wasm);
  warn_of_unused_main(program);
  check_dependencies(program);
}

std::set<std::string> exports_in_use(const Config& config, const JavaScript& javascript,
                                     const WasmModule& wasm) {
  const Program program = describe_program(config, javascript, wasm);
  std::set<std::string> names{"memory",          "__stack_pointer",    "__kiln_flush",
                              "__kiln_uncaught", "__set_stack_limits", kHeapLimit};
  const WasmExport* constructors = wasm.find_export(kConstructors);
  if (constructors != nullptr && !constructors->is_empty) names.insert(kConstructors);
  if (program.exits_when_idle()) names.insert("__kiln_finalize");
  if (program.main != nullptr) {
    names.insert(program.main->name);
    if (program.main->parameter_count > 0) names.insert("__kiln_reserve");
  }
  for (const WasmExport& entry : wasm.exports()) {
    if (entry.name.starts_with("__kiln_thread") || entry.name.starts_with("__kiln_debug"))
      names.insert(entry.name);
  }
  for (const PublicExport& entry : program.exports) names.insert(entry.wasm->name);
  for (const std::string& name : javascript.bindings.thunk_exports()) names.insert(name);
  if (program.interactive) {
    names.insert(std::begin(kGuardExports), std::end(kGuardExports));
    names.insert("__kiln_describe_exception");
  }
  for (const GlueSymbol* symbol : program.glue)
    names.insert(symbol->needs.begin(), symbol->needs.end());
  keep_control_flow_exports(program, names);
  return names;
}

void write_glue(const Config& config, const JavaScript& javascript, const WasmModule& wasm,
                uint64_t stack_top, Outputs& outputs) {
  const TimedStage stage("glue (esbuild)");
  const Program program = describe_program(config, javascript, wasm);
  auto [script, module] = make_script(program, stack_top);
  if (has_wasm(config) && !config.options.enabled("SINGLE_FILE"))
    outputs.write(config.files.wasm, module);
  if (const Path file = fallback_file(config); !file.empty()) {
    outputs.write(file,
                  fallback_script(config, translate_to_javascript(config, WasmModule(module))));
  }
  if (config.probe == Probe::CMake) script += cmake_probe_facts(wasm);
  if (config.files.html.empty() || !config.options.enabled("SINGLE_FILE")) {
    write_script(config.files, script, outputs);
  }
  if (!config.files.html.empty()) write_page(program, script, outputs);
  write_declaration_file(program, outputs);
}

}  // namespace kiln
