#include "glue/entry.h"

#include "glue/quoting.h"
#include "glue/symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "support/installation.h"

namespace kiln {
namespace {

class EntryWriter {
 public:
  explicit EntryWriter(const Program& program) : program_(program) {}

  Entry write() {
    Strings arguments{"{ env: {\n" + wasm_imports() + "} }"};
    const Strings preparations = prepare_functions();
    if (program_.interactive || !preparations.empty()) {
      arguments.push_back("() => {\n" + publish_exports() + "}");
    }
    if (!preparations.empty()) arguments.push_back("[" + llvm::join(preparations, ", ") + "]");
    statements_ +=
        format("{}({});\n", use("runtime/start.js", "start"), llvm::join(arguments, ", "));
    return {import_statements() + statements_, outer_variables_};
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
      const Path file = root_folder() / "js-glue" / module;
      text += format("import * as module{} from {};\n", index, string_literal(file.string()));
    }
    return text;
  }

  std::string wasm_imports() {
    std::string text;
    for (const auto& [name, symbol] : host_symbols()) {
      if (program_.imports(name)) text += format("{}: {},\n", name, use(symbol.module, name));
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

  std::string publish_exports() {
    std::string text;
    for (const auto& [entry, name] : program_.exports) {
      std::string target;
      if (is_identifier(name)) {
        outer_variables_.push_back(name);
        target = name + " = ";
      }
      if (program_.config.assertions && entry->kind == WasmExport::Kind::Function) {
        statements_ += format("{}{}({});\n", target, use("runtime/boundary.js", "announce"),
                              string_literal(name));
      }
      const std::string rename = name == "_" + entry->name ? "" : ", " + string_literal(name);
      text += format("{}{}({}{});\n", target, use("runtime/boundary.js", "publish"),
                     string_literal(entry->name), rename);
    }
    return text;
  }

  const Program& program_;
  std::map<std::string, size_t> modules_;
  std::string statements_;
  Strings outer_variables_;
};

}  // namespace

Entry write_entry(const Program& program) { return EntryWriter(program).write(); }

}  // namespace kiln
