#include "glue/entry.h"

#include <nlohmann/json.hpp>

#include "bind/wrappers.h"
#include "blocking/waits.h"
#include "glue/quoting.h"
#include "glue/symbols.h"
#include "link/inert_functions.h"
#include "llvm/ADT/StringExtras.h"
#include "support/installation.h"
#include "threads/placement.h"
#include "threads/settings.h"

namespace kiln {
namespace {

// esbuild takes quadratic time to join a run of expression statements, so long runs are broken up.
constexpr size_t kLongestRun = 500;
constexpr const char* kEndOfRun = "for (;;) break;\n";

class EntryWriter {
 public:
  explicit EntryWriter(const Program& program) : program_(program) {}

  Entry write() {
    list_waiting_functions();
    share_methods();
    share_printers();
    size_pool();
    if (program_.config.assertions) explain_absent_names();
    const std::string start = start_call();

    const bool defers_start =
        program_.has_user_code() || program_.config.format != ScriptFormat::Classic;
    std::string body = before_start_ + start;
    if (defers_start) {
      body =
          format("{} = () => {{\n{}return {}};\n", declare(kStartFunction), before_start_, start);
    }
    return {import_statements() + at_once_ + body, defers_start, outer_variables_};
  }

 private:
  // The expression for an export of one of the glue's modules.
  std::string use(const std::string& module, const std::string& name) {
    const size_t index = modules_.try_emplace(module, modules_.size()).first->second;
    return format("module{}.{}", index, name);
  }

  [[nodiscard]] std::string import_statements() const {
    std::string text;
    for (const auto& [module, index] : modules_) {
      const Path file = (root_folder() / "js-glue" / module).lexically_normal();
      text += format("import * as module{} from {};\n", index, string_literal(file.string()));
    }
    return text;
  }

  std::string declare(const std::string& variable) {
    outer_variables_.push_back(variable);
    return variable;
  }

  [[nodiscard]] bool is_global_scope() const {
    return program_.config.format == ScriptFormat::Classic;
  }

  // Whether code outside the bundle can see a variable of this name.
  [[nodiscard]] bool is_visible(const std::string& name) const {
    return is_identifier(name) && (is_global_scope() || program_.has_user_code());
  }

  void share_method(const std::string& name, const GlueSymbol& symbol) {
    const std::string member = program_.methods.contains(name) ? format("Module.{} = ", name) : "";
    const std::string variable = is_visible(name) ? declare(name) + " = " : "";
    const std::string value = use(symbol.module, symbol.name);
    if (symbol.is_live()) {
      live_values_ += format("{}{}{}();\n", member, variable, value);
      return;
    }
    if (!variable.empty()) at_once_ += format("{}{};\n", variable, value);
    if (!member.empty())
      before_start_ += format("{}{};\n", member, variable.empty() ? value : name);
  }

  void share_methods() {
    const UserCode& user = program_.javascript.user;
    // Whoever has a pointer from an export expects the global views to read it with.
    const bool has_global_views = is_global_scope() && !program_.exports.empty();
    for (const auto& [name, symbol] : api_symbols()) {
      const bool is_wanted = program_.uses(name) || (has_global_views && name.starts_with("HEAP"));
      if (is_wanted && !user.defines(name)) share_method(name, symbol);
    }
    for (const std::string& name : program_.methods) {
      if (user.defines(name)) before_start_ += format("Module.{0} = {0};\n", name);
    }
  }

  // Lets users' JavaScript redirect the program's output by assigning to `out` or `err`.
  void share_printers() {
    const auto replacement = [&](const std::string& name) -> std::string {
      if (!program_.uses(name) || !is_visible(name)) return "false";
      return format("{0} != {1} && {0}", name, use(api_symbols().at(name).module, name));
    };
    if (!program_.uses("out") && !program_.uses("err")) return;
    at_once_ += format("{}((fd) => fd > 1 ? {} : {});\n", use("runtime/lines.js", "watchPrinters"),
                       replacement("err"), replacement("out"));
  }

  // The size may be an expression, which is evaluated after --pre-js.
  void size_pool() {
    const Options& options = program_.config.options;
    if (!uses_threads(program_.config) || !options.is_set("PTHREAD_POOL_SIZE")) return;
    before_start_ += format("{}(() => ({}));\n", use("threads/pool.js", "setPoolSize"),
                            options.text("PTHREAD_POOL_SIZE"));
  }

  // An import as the threads of a program need it.
  std::string for_threads(const std::string& forwarder, const std::string& function) {
    if (!uses_threads(program_.config) || forwarder.empty()) return function;
    return format("{}({})", use("threads/forward.js", forwarder), function);
  }

  void list_waiting_functions() {
    if (!program_.javascript.flow.can_wait()) return;
    waiting_ = find_waiting_signatures(program_);
    at_once_ += format("{}({}, {});\n", use("blocking/entries.js", "setWaitingFunctions"),
                       nlohmann::json(waiting_.exports).dump(),
                       nlohmann::json(waiting_.pointers_by_signature).dump());
  }

  // An import as a program that can wait needs it.
  std::string for_waiting(const std::string& symbol, const std::string& function) {
    const auto found = waiting_.imports.find(symbol);
    if (found == waiting_.imports.end()) return function;
    return format("{}({}, \"{}\")", use("blocking/entries.js", "waitingImport"), function,
                  found->second);
  }

  void explain_absent_names() {
    Strings methods;
    for (const auto& entry : api_symbols()) {
      const std::string& name = entry.first;
      if (!name.starts_with('_') && !program_.methods.contains(name)) methods.push_back(name);
    }
    const std::string explain = use("runtime/publish.js", "explainAbsence");
    before_start_ += format("{}({}, \"EXPORTED_RUNTIME_METHODS\");\n", explain,
                            string_literal(llvm::join(methods, " ")));
    before_start_ += format("{}(\"_malloc _free\", \"EXPORTED_FUNCTIONS\");\n", explain);
  }

  std::string start_call() {
    Strings arguments{"{ env: {\n" + wasm_imports() + "} }"};
    const Strings preparations = prepare_functions();
    if (program_.interactive || !preparations.empty()) {
      arguments.push_back("() => {\n" + publish_exports() + "}");
    }
    if (!preparations.empty()) arguments.push_back("[" + llvm::join(preparations, ", ") + "]");
    const std::string call =
        format("{}({})", use("runtime/start.js", "start"), llvm::join(arguments, ", "));
    if (is_global_scope() || program_.javascript.user.post.empty()) return call + ";\n";
    return format("{}(() => {});\n", use("runtime/post-js.js", "startUntilPostJs"), call);
  }

  std::string wasm_imports() {
    std::string text;
    for (const auto& [name, symbol] : host_symbols()) {
      if (program_.imports(name))
        text +=
            format("{}: {},\n", name,
                   for_waiting(name, for_threads(forwarder_of(symbol), use(symbol.module, name))));
    }
    for (const auto& [name, definition] : program_.javascript.user.definitions) {
      if (program_.imports(definition.symbol))
        text += format("{}: {},\n", definition.symbol,
                       for_waiting(definition.symbol, for_threads("withCurrentViews", name)));
    }
    for (const std::string& name : program_.undefined_functions()) {
      text += format("{0}: {1}({0}),\n", string_literal(name),
                     use("runtime/boundary.js", "undefinedFunction"));
    }
    return text;
  }

  Strings prepare_functions() {
    Strings functions;
    for (const std::string& module : program_.preparing_modules()) {
      functions.push_back(use(module, "prepare"));
    }
    return functions;
  }

  [[nodiscard]] std::set<std::string> inert_exports() const {
    Strings names = program_.javascript.bindings.thunk_exports();
    for (const PublicExport& entry : program_.exports) names.push_back(entry.wasm->name);
    return find_inert_exports(program_.wasm, {names.begin(), names.end()});
  }

  std::string header_bindings(const std::set<std::string>& inert) {
    const HeaderBindings& bindings = program_.javascript.bindings;
    if (bindings.script.empty()) return {};
    at_once_ += format("import * as bind from {};\n",
                       string_literal((root_folder() / "js-glue/header/bindings.js").string()));
    std::string constants;
    for (const auto& [number, name] : llvm::enumerate(bindings.thunk_exports())) {
      constants += format("const {} = {};\n", inert_constant(number), inert.contains(name));
    }
    return "{\n" + constants + bindings.script + "}\n";
  }

  std::string publish_exports() {
    const std::set<std::string> inert = inert_exports();
    std::string text = header_bindings(inert);
    size_t count = 0;
    for (const auto& [entry, name] : program_.exports) {
      if (++count % kLongestRun == 0) {
        text += kEndOfRun;
        before_start_ += kEndOfRun;
      }
      const bool is_variable = is_visible(name) && (is_global_scope() || program_.uses(name));
      const std::string target = is_variable ? declare(name) + " = " : "";
      if (program_.config.assertions && entry->kind == WasmExport::Kind::Function) {
        before_start_ += format("{}{}({});\n", target, use("runtime/publish.js", "announce"),
                                string_literal(name));
      }
      const std::string rename = name == "_" + entry->name ? "" : ", " + string_literal(name);
      const char* publish = inert.contains(entry->name) ? "publishInert" : "publish";
      if (entry->kind == WasmExport::Kind::Function &&
          is_async_export(program_.config, name.substr(1)))
        publish = "publishAsync";
      text += format("{}{}({}{});\n", target, use("runtime/publish.js", publish),
                     string_literal(entry->name), rename);
    }
    if (live_values_.empty()) return text;
    return text + format("{}(() => {{\n{}});\n", use("runtime/live-values.js", "keepCurrent"),
                         live_values_);
  }

  const Program& program_;
  Signatures waiting_;
  std::map<std::string, size_t> modules_;
  // Statements, by when they run.
  std::string at_once_;
  std::string before_start_;
  std::string live_values_;
  Strings outer_variables_;
};

}  // namespace

Entry write_entry(const Program& program) { return EntryWriter(program).write(); }

}  // namespace kiln
